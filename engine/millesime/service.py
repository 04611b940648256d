"""The second half of a round: transfers (M7), orders (M8–M13) and the black bottle (M15).

Each is one step of a go, and says whether the go is complete. None of them passes it on.
"""

from msgspec.structs import replace

from engine.errors import require
from engine.game import Rehearsal
from engine.millesime.actions import Chef, Cognac, Serve, Transfer
from engine.millesime.cellar import orders_in, price, with_bottles, with_transfer
from engine.millesime.components import WINES_OF
from engine.millesime.events import Blocked, ChefPlaced, Passed, Served, Transferred
from engine.millesime.goes import can_serve, can_transfer_or_block
from engine.millesime.restaurant import (
    order_score,
    placings,
    room_for_orders,
    table_at,
    with_block,
    with_order,
)
from engine.millesime.state import State
from engine.values import Event, Seat


def transfer(state: State, seat: Seat, action: Transfer) -> Rehearsal[State]:
    owner, source, target = action.owner, action.source, action.target
    require(owner < len(state.players) and state.cellar[source][owner], "no_such_bottle")
    require(target != source, "same_wine")
    cost, transfers = price(seat, owner), state.players[seat].transfers
    require(cost <= transfers, "too_few_transfers")
    state = state.with_player(seat, transfers=transfers - cost)
    state = replace(state, cellar=with_transfer(state.cellar, owner, source, target))
    return _step(state, seat, Transferred(seat, owner, source, target, cost))


def done(state: State, seat: Seat) -> Rehearsal[State]:
    return Rehearsal(state, (Passed(seat),), complete=True)


def serve(state: State, seat: Seat, action: Serve) -> Rehearsal[State]:
    column, rows = action.column, action.rows
    require(orders_in(state.cellar, seat, column), "no_order")
    require(room_for_orders(state.tables, column), "no_room")
    require(not any(table_at(state.tables, column, row).blocked for row in rows), "table_blocked")
    require(rows in placings(state.tables, column), "table_full")
    score = order_score(state.tables, seat, column, rows, state.chef)
    state = replace(
        state.with_player(seat, score=state.players[seat].score + score.points),
        phase="chef",
        cellar=with_bottles(state.cellar, seat, WINES_OF[column], -1),
        tables=with_order(state.tables, seat, column, rows),
    )
    return _step(state, seat, Served(seat, column, rows, score.in_column, score.in_row, score.points))


def chef(state: State, seat: Seat, action: Chef) -> Rehearsal[State]:
    placed = ChefPlaced(seat, action.row, moved=action.row != state.chef)
    return _step(replace(state, phase="serve", chef=action.row), seat, placed)


def cognac(state: State, seat: Seat, action: Cognac) -> Rehearsal[State]:
    table = table_at(state.tables, action.column, action.row)
    require(state.players[seat].cognac, "cognac_played")
    require(not table.blocked, "table_blocked")
    require(table.free, "table_full")
    tables = with_block(state.tables, action.column, action.row)
    state = replace(state.with_player(seat, cognac=False), tables=tables)
    return _step(state, seat, Blocked(seat, action.column, action.row))


def _step(state: State, seat: Seat, event: Event) -> Rehearsal[State]:
    if state.phase == "transfer":
        goes_on = can_transfer_or_block(state, seat)
    else:
        goes_on = state.phase == "chef" or can_serve(state, seat)
    return Rehearsal(state, (event,), complete=not goes_on)
