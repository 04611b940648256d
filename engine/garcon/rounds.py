"""How a round is paid for and ends (G11–G13, G15, G16, G18, G19)."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.errors import require
from engine.game import Rehearsal
from engine.garcon.actions import Deal, Done, Gift
from engine.garcon.events import Billed, RecitalEnded, RoundBegan
from engine.garcon.state import Bill, Ending, Got, Recap, State, dealt_after
from engine.seats import left_of
from engine.values import Event, Outcome, Seat, with_item, without


def end_recital(state: State, ending: Ending, events: tuple[Event, ...] = ()) -> Outcome[State]:
    assert state.recital
    seat, solo, unnamed = state.turn, state.phase == "solo", state.unnamed
    recap = Recap(state.tray, (), seat, solo, ending, state.recital.named, state.recital.misses)
    state = replace(state, recital=None, recap=recap)
    events += (RecitalEnded(seat, solo, ending, len(state.tray), len(unnamed)),)
    if solo and unnamed:
        return _pay(state, unnamed[0], events)  # G16
    if solo:
        return Outcome(replace(state, phase="gift"), events)  # G15
    if not unnamed:
        return _pay(state, state.tray[0], events)  # G11
    state = replace(state, phase="deal", deal_to=dealt_after(seat, seat, state.seats))  # G12
    return carry_out(_deal(state, unnamed[0]), events) if len(unnamed) == 1 else Outcome(state, events)


def hand_out(state: State, action: Deal | Gift | Done) -> Rehearsal[State]:
    """Deal or give a card, stopping short of the end of the round."""
    require(state.phase == ("deal" if isinstance(action, Deal) else "gift"), "wrong_phase")
    if isinstance(action, Done):
        return Rehearsal(state, (), complete=True)
    require(action.item in state.tray, "not_on_tray")
    if isinstance(action, Deal):
        require(action.item not in state.named, "already_named")
        return _deal(state, action.item)
    require(action.seat != state.turn and action.seat < state.seats, "not_an_opponent")
    state = _bill(state, action.seat, action.item)
    return Rehearsal(state, (Billed(action.seat, action.item, state.turn),), complete=not state.tray)


def carry_out(handed: Rehearsal[State], events: tuple[Event, ...] = ()) -> Outcome[State]:
    events += handed.events
    return end_round(handed.state, events) if handed.complete else Outcome(handed.state, events)


def end_round(state: State, events: tuple[Event, ...]) -> Outcome[State]:
    deck = Chance(state.seed, "deck", state.round + 1).shuffled(state.deck + state.tray)
    state = replace(state, deck=deck, tray=())
    if state.garcons == state.variant.garcons:
        return Outcome(replace(state, phase="over"), events)
    state = replace(
        state,
        phase="reading" if state.recap and state.variant.reading_seconds else "turn",
        turn=_starter(state),
        round=state.round + 1,
    )
    return Outcome(state, (*events, RoundBegan(state.turn)))


def _starter(state: State) -> Seat:
    if state.recap and not state.recap.solo:
        payers = {got.item: got.seat for got in state.recap.got}
        return payers[state.menu.dearest_first(payers)[0]]  # G13
    return left_of(state.turn, state.seats)  # G18


def _pay(state: State, card: str, events: tuple[Event, ...]) -> Outcome[State]:
    return end_round(_bill(state, state.turn, card), (*events, Billed(state.turn, card, None)))


def _deal(state: State, card: str) -> Rehearsal[State]:
    assert state.deal_to is not None
    seat, billed = state.deal_to, Billed(state.deal_to, card, state.turn)
    state = _bill(state, seat, card)
    left = state.unnamed
    state = replace(state, deal_to=dealt_after(seat, state.turn, state.seats) if left else None)
    if len(left) == 1:
        last = _deal(state, left[0])
        return replace(last, events=(billed, *last.events))
    return Rehearsal(state, (billed,), complete=not left)


def _bill(state: State, seat: Seat, card: str) -> State:
    assert state.recap
    return replace(
        state,
        tray=without(state.tray, card),
        bills=with_item(state.bills, seat, Bill.of(state.menu, *state.bills[seat].cards, card)),
        recap=replace(state.recap, got=(*state.recap.got, Got(card, seat))),
    )
