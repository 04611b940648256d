"""What a viewer may know: nothing of the deck, and of the tray and the bills only what is shown to them."""

from functools import lru_cache
from typing import Literal

from engine.garcon.items import MOST_DISHES
from engine.garcon.menu import USUAL, Menu
from engine.garcon.state import Bill, Phase, Recap, Recital, State, Variant
from engine.values import Onlooker, Seat, Value, Viewer, seat_of


class Tray(Value, frozen=True):
    count: int
    top: str | None
    cards: tuple[str, ...] | None  # dearest first, never in the order of the pile
    named: tuple[str, ...]  # in the order of naming

    @property
    def unnamed(self) -> tuple[str, ...]:
        """Empty for whoever does not see the cards."""
        return tuple(card for card in self.cards or () if card not in self.named)


class FaceDownBill(Value, frozen=True):
    count: int
    cards: None = None
    total: None = None


class View(Value, frozen=True, omit_defaults=True):
    phase: Phase
    turn: Seat
    deck: int
    garcons: int
    tray: Tray
    deal_to: Seat | None
    recap: Recap | None
    bills: tuple[Bill | FaceDownBill, ...]
    you: Seat | None
    options: Variant
    round: int
    reading: Literal["card", "recap"] | None  # what the reading time is for
    recital: Recital | None
    dishes_named: tuple[int, ...]
    menu: Menu = USUAL

    @property
    def seats(self) -> int:
        return len(self.bills)

    @property
    def garcons_left(self) -> int:
        return self.options.garcons - self.garcons

    def just_got(self, seat: Seat) -> tuple[str, ...]:
        """The cards of a bill that the recap shows."""
        return tuple(got.item for got in self.recap.got if got.seat == seat) if self.recap else ()


_FACE_DOWN = tuple(FaceDownBill(count) for count in range(MOST_DISHES + 1))


def view(state: State, viewer: Viewer) -> View:
    you, phase = seat_of(viewer), state.phase
    all_seeing = you is None and viewer is Onlooker.ALL_SEEING
    face_up = phase == "over" or all_seeing or state.variant.bills == "open"
    return View(
        phase=phase,
        turn=state.turn,
        deck=len(state.deck),
        garcons=state.garcons,
        tray=_tray(state, you, all_seeing),
        deal_to=state.deal_to,
        recap=state.recap,
        bills=state.bills if face_up else _face_down(state.bills, you),
        you=you,
        options=state.variant,
        round=state.round,
        reading=("recap" if state.recap else "card") if phase == "reading" else None,
        recital=state.recital,
        dishes_named=state.dishes_named,
        menu=state.menu,
    )


def _tray(state: State, you: Seat | None, all_seeing: bool) -> Tray:
    menu, cards = state.menu, state.tray
    if state.recital:
        return _in_recital(menu, cards, state.recital, all_seeing or you in state.recital.holders)
    if state.phase in ("deal", "gift"):
        return Tray(len(cards), None, menu.dearest_first(cards), state.named)
    return _piled(menu, cards, all_seeing)


# A move's viewers get one of two trays. As the same object, the pages recognise it at a glance.
@lru_cache(8)
def _piled(menu: Menu, cards: tuple[str, ...], seen: bool) -> Tray:
    return Tray(len(cards), cards[-1] if cards else None, menu.dearest_first(cards) if seen else None, ())


@lru_cache(8)
def _in_recital(menu: Menu, cards: tuple[str, ...], recital: Recital, holds: bool) -> Tray:
    return Tray(
        len(cards),
        None,
        menu.dearest_first(cards) if holds else None,
        tuple([naming.item for naming in recital.named]),
    )


@lru_cache(4096)
def _face_down(bills: tuple[Bill, ...], but: Seat | None) -> tuple[Bill | FaceDownBill, ...]:
    return tuple([bill if seat == but else _FACE_DOWN[bill.count] for seat, bill in enumerate(bills)])
