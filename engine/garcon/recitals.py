"""Naming the tray, as a team (G8–G10) or alone (G14–G17)."""

from msgspec.structs import replace

from engine.errors import require
from engine.garcon.actions import Confirm, GiveUp, Mistake, Pick, Say
from engine.garcon.components import MISSES_ALLOWED, NAMES_AT_ONCE
from engine.garcon.events import GaveUp, Missed, MistakeCalled, Named, NotOnMenu, OutOfGuesses, Repeated
from engine.garcon.rounds import end_recital
from engine.garcon.state import Naming, Recital, State
from engine.seats import others
from engine.values import Event, Outcome, Seat, with_item, without


def begin_recital(state: State, *, solo: bool) -> State:
    one, rest = (state.turn,), others(state.turn, state.seats)
    holders, reciters = (rest, one) if solo else (one, rest)
    return replace(
        state,
        phase="solo" if solo else "challenge",
        tray=state.menu.dearest_first(state.tray),
        recital=Recital(holders, reciters, misses=((),) * state.seats),
    )


def recite(state: State, recital: Recital, seat: Seat, action: Say | Pick | GiveUp) -> Outcome[State]:
    require(seat in recital.reciters, "not_reciting")
    match action:
        case Say(items):
            require(len(items) <= NAMES_AT_ONCE, "too_many_names")
            require(all(item is None or item in state.menu.items for item in items), "not_on_menu")
            return _say_in_order(state, seat, items)
        case Pick(item):
            require(state.variant.naming == "pictures", "wrong_naming")
            require(item in state.menu.items, "not_on_menu")
            return _say(state, recital, seat, item)
        case GiveUp():
            return _drop_out(state, recital, seat, (GaveUp(seat),))


def judge(state: State, recital: Recital, seat: Seat, action: Confirm | Mistake) -> Outcome[State]:
    """A holder reports what was shouted."""
    require(state.variant.naming == "spoken", "wrong_naming")
    # Before any look at the tray, or the refusal would tell a reciter what lies there.
    require(seat in recital.holders, "not_holding")
    if isinstance(action, Mistake):
        require(state.phase == "solo", "wrong_phase")
        return end_recital(state, "mistake", (MistakeCalled(seat),))
    require(action.item in state.tray, "not_on_tray")
    require(action.item not in state.named, "already_named")
    shouter = recital.reciters[0] if len(recital.reciters) == 1 else None
    return _lay_face_up(state, recital, shouter, action.item)


def _say_in_order(state: State, seat: Seat, items: tuple[str | None, ...]) -> Outcome[State]:
    events: tuple[Event, ...] = ()
    for item in items:
        if state.recital is None or seat not in state.recital.reciters:
            break
        said = _say(state, state.recital, seat, item)
        state, events = said.state, events + said.events
    return Outcome(state, events)


def _say(state: State, recital: Recital, seat: Seat, item: str | None) -> Outcome[State]:
    if item is None:
        return Outcome(state, (NotOnMenu(seat),))
    if item in state.named:
        return Outcome(state, (Repeated(seat, item, state.menu),))
    if item in state.tray:
        return _lay_face_up(state, recital, seat, item)
    return _miss(state, recital, seat, item)


def _lay_face_up(state: State, recital: Recital, seat: Seat | None, card: str) -> Outcome[State]:
    recital = replace(recital, named=(*recital.named, Naming(card, seat)))
    tally = state.dishes_named
    if seat is not None:
        tally = with_item(tally, seat, tally[seat] + 1)
    state, events = replace(state, recital=recital, dishes_named=tally), (Named(seat, card, state.menu),)
    if len(recital.named) == len(state.tray):
        return end_recital(state, "all_named", events)
    return Outcome(state, events)


def _miss(state: State, recital: Recital, seat: Seat, item: str) -> Outcome[State]:
    if item not in recital.misses[seat]:
        recital = replace(recital, misses=with_item(recital.misses, seat, (*recital.misses[seat], item)))
    state, events = replace(state, recital=recital), (Missed(seat, item, state.menu),)
    if state.phase == "solo":
        return end_recital(state, "mistake", events)
    if len(recital.misses[seat]) == MISSES_ALLOWED:
        return _drop_out(state, recital, seat, (*events, OutOfGuesses(seat)))
    return Outcome(state, events)


def _drop_out(state: State, recital: Recital, seat: Seat, events: tuple[Event, ...]) -> Outcome[State]:
    recital = replace(recital, reciters=without(recital.reciters, seat), out=(*recital.out, seat))
    state = replace(state, recital=recital)
    return Outcome(state, events) if recital.reciters else end_recital(state, "gave_up", events)
