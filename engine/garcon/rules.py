"""The course of a game: set-up, turns, timers and the result."""

import msgspec
from msgspec.structs import replace

from engine.card_sets import CardSet
from engine.chance import Chance
from engine.errors import COMMON_REFUSALS, IllegalAction, require
from engine.game import Rehearsal
from engine.garcon.actions import (
    Challenge,
    Confirm,
    Deal,
    Done,
    Gift,
    GiveUp,
    Mistake,
    Order,
    Pick,
    Resolved,
    Say,
)
from engine.garcon.components import GARCON
from engine.garcon.events import Challenged, GarconDrawn, Ordered
from engine.garcon.menu import menu_of
from engine.garcon.recitals import begin_recital, judge, recite
from engine.garcon.rounds import carry_out, end_recital, end_round, hand_out
from engine.garcon.state import Bill, State, Variant
from engine.options import Options
from engine.seats import left_of
from engine.values import Outcome, Result, Seat

REFUSALS = (
    *COMMON_REFUSALS,
    "empty_tray",  # G8: there is nothing to challenge
    "wrong_naming",  # this table does not name cards that way
    "not_reciting",  # whoever holds the tray names nothing
    "not_holding",  # only whoever holds the tray confirms a card or calls a mistake
    "too_many_names",  # G22: five at most
    "not_on_menu",  # the id belongs to another menu
    "not_on_tray",
    "already_named",  # a named card is neither confirmed again nor dealt
    "not_an_opponent",  # G15: a gift is for another player at the table
)


def setup(options: Options, seats: int, first: Seat, seed: str, cards: CardSet | None = None) -> State:
    variant = msgspec.convert(options, Variant)
    menu = menu_of(cards, variant.answers)
    return State(
        variant=variant,
        seed=seed,
        turn=first,
        deck=Chance(seed, "deck", 1).shuffled([*menu.items, *[GARCON] * variant.garcons]),
        bills=(Bill.of(menu),) * seats,
        dishes_named=(0,) * seats,
        menu=menu,
    )


def waiting_for(state: State) -> tuple[Seat, ...]:
    if state.recital:
        return state.recital.reciters
    return () if state.phase in ("reading", "over") else (state.turn,)


def apply(state: State, seat: Seat, action: Resolved) -> Outcome[State]:
    _require_go(state, seat)
    match action:
        case Order() if state.phase == "turn":
            return _order(state)
        case Challenge() if state.phase == "turn":
            require(state.tray, "empty_tray")
            return Outcome(begin_recital(state, solo=False), (Challenged(seat, len(state.tray)),))
        case Say() | Pick() | GiveUp() if state.recital:
            return recite(state, state.recital, seat, action)
        case Confirm() | Mistake() if state.recital:
            return judge(state, state.recital, seat, action)
        case Deal() | Gift() | Done():
            return carry_out(hand_out(state, action))
    raise IllegalAction("wrong_phase")


def rehearse(state: State, seat: Seat, action: Resolved) -> Rehearsal[State]:
    if not isinstance(action, Deal | Gift | Done):
        raise IllegalAction("not_in_a_draft")
    _require_go(state, seat)
    return hand_out(state, action)


def shared_step(state: State) -> int | None:
    """A round has one recital at most."""
    return state.round if state.recital else None


def timer(state: State) -> int | None:
    if state.recital:
        return state.variant.hourglass_seconds
    if state.phase == "reading":
        return state.variant.reading_seconds * (2 if state.recap else 1)  # G7
    return None


def time_up(state: State) -> Outcome[State]:
    return end_recital(state, "time_up") if state.recital else Outcome(replace(state, phase="turn"))


def result(state: State) -> Result | None:
    if state.phase != "over":
        return None
    return Result.ranked(tuple(bill.total for bill in state.bills), lowest_wins=True)


def _require_go(state: State, seat: Seat) -> None:
    if state.recital is None:
        require(seat == state.turn, "not_your_turn")
    else:
        listening = state.variant.naming == "spoken" and seat in state.recital.holders
        require(listening or seat in state.recital.reciters, "not_your_turn")


def _order(state: State) -> Outcome[State]:
    seat, card = state.turn, state.deck[0]
    state = replace(state, deck=state.deck[1:], recap=None)
    if card == GARCON:
        state = replace(state, garcons=state.garcons + 1)
        events = (GarconDrawn(seat, len(state.tray), state.garcons, state.variant.garcons),)
        return Outcome(begin_recital(state, solo=True), events) if state.tray else end_round(state, events)
    state = replace(
        state,
        phase="reading" if state.variant.reading_seconds else "turn",
        turn=left_of(seat, state.seats),
        tray=(*state.tray, card),
    )
    return Outcome(state, (Ordered(seat, card),))
