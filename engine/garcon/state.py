"""A position, with all its secrets."""

from typing import Literal, TypeAlias

from engine.garcon.components import GARCONS
from engine.garcon.menu import USUAL, Menu
from engine.seats import right_of
from engine.values import Seat, Value

Phase: TypeAlias = Literal["reading", "turn", "challenge", "solo", "deal", "gift", "over"]
Ending: TypeAlias = Literal["all_named", "time_up", "gave_up", "mistake"]


class Variant(Value, frozen=True, omit_defaults=True):
    naming: Literal["typed", "spoken", "pictures"]
    hourglass_seconds: int
    reading_seconds: int
    garcons: int = GARCONS
    bills: Literal["secret", "open"] = "secret"
    answers: str = "any"  # or the one language of the cards
    aloud: Literal["off", "on"] = "off"


class Bill(Value, frozen=True):
    count: int
    cards: tuple[str, ...]  # dearest first
    total: int

    @classmethod
    def of(cls, menu: Menu, *cards: str) -> "Bill":
        return cls(len(cards), menu.dearest_first(cards), menu.total(cards))


class Naming(Value, frozen=True):
    item: str
    seat: Seat | None  # None when a holder confirms a shout that several may have made


class Recital(Value, frozen=True):
    """All of it is public."""

    holders: tuple[Seat, ...]  # who see the tray
    reciters: tuple[Seat, ...]  # who are still in
    misses: tuple[tuple[str, ...], ...]  # by seat: the different wrong items
    out: tuple[Seat, ...] = ()
    named: tuple[Naming, ...] = ()  # in the order of naming, which tells nothing about the pile


class Got(Value, frozen=True):
    item: str
    seat: Seat


class Recap(Value, frozen=True):
    """G20. It stands from the end of the recital, and `got` grows while cards are dealt or given."""

    cards: tuple[str, ...]  # dearest first
    got: tuple[Got, ...]
    seat: Seat  # the challenger or the solo reciter
    solo: bool
    ending: Ending
    named: tuple[Naming, ...]
    misses: tuple[tuple[str, ...], ...]


class State(Value, frozen=True):
    variant: Variant
    seed: str
    turn: Seat
    deck: tuple[str, ...]  # top card first
    bills: tuple[Bill, ...]
    dishes_named: tuple[int, ...]  # by seat, in the whole game
    phase: Phase = "turn"
    round: int = 1
    garcons: int = 0  # drawn so far
    tray: tuple[str, ...] = ()  # top card last; dearest first once it is taken up for a recital
    recital: Recital | None = None
    recap: Recap | None = None
    deal_to: Seat | None = None
    menu: Menu = USUAL

    @property
    def seats(self) -> int:
        return len(self.bills)

    @property
    def named(self) -> tuple[str, ...]:
        """The tray's cards that lie face up."""
        record = self.recital or self.recap
        return tuple(naming.item for naming in record.named if naming.item in self.tray) if record else ()

    @property
    def unnamed(self) -> tuple[str, ...]:
        named = self.named
        return tuple(card for card in self.tray if card not in named)


def dealt_after(seat: Seat, challenger: Seat, seats: int) -> Seat:
    """G12: the deal goes round to the right, skipping the challenger."""
    right = right_of(seat, seats)
    return right_of(right, seats) if right == challenger else right
