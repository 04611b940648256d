"""Whose go comes next: transfers (M7), then serving (M9), then a new round or the end (M14)."""

from msgspec.structs import replace

from engine.millesime.cellar import movable, order_columns, servable
from engine.millesime.events import OrderWaits, RoundBegan
from engine.millesime.restaurant import open_tables
from engine.millesime.state import State
from engine.seats import seats_after
from engine.values import Event, Outcome, Seat


def can_transfer_or_block(state: State, seat: Seat) -> bool:
    player = state.players[seat]
    return bool(
        (player.cognac and open_tables(state.tables)) or movable(state.cellar, seat, player.transfers)
    )


def can_serve(state: State, seat: Seat) -> bool:
    return bool(servable(state.cellar, state.tables, seat))


def end_go(state: State, seat: Seat) -> Outcome[State]:
    following = seats_after(state.order, seat)
    if state.phase == "transfer":
        return next_to_transfer(state, following)
    # Starts from the seat itself, to report the orders that it had to leave.
    return _next_to_serve(state, (seat, *following))


def next_to_transfer(state: State, seats: tuple[Seat, ...]) -> Outcome[State]:
    for seat in seats:
        if can_transfer_or_block(state, seat):
            return Outcome(replace(state, phase="transfer", turn=seat))
    return _next_to_serve(state, state.order)


def _next_to_serve(state: State, seats: tuple[Seat, ...]) -> Outcome[State]:
    waiting: list[Event] = []
    for seat in seats:
        if can_serve(state, seat):
            return Outcome(replace(state, phase="serve", turn=seat), tuple(waiting))
        waiting += [OrderWaits(seat, column) for column in order_columns(state.cellar, seat)]
    state = replace(state, turn=None, history=(*state.history, state.scores))
    if state.round == state.rounds:
        return Outcome(replace(state, phase="over"), tuple(waiting))
    players = tuple(replace(player, bid=None) for player in state.players)
    state = replace(state, phase="bid", round=state.round + 1, players=players, totals=())
    return Outcome(state, (*waiting, RoundBegan(state.round, state.rounds)))
