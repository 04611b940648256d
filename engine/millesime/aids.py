"""For the pages: what a tap would cost or earn. Columns and rows count from 1, as in actions."""

from collections.abc import Sequence

from engine.millesime import restaurant
from engine.millesime.cellar import Cellar, orders_in, price, with_bottles
from engine.millesime.components import (
    COLUMNS,
    COURSES,
    JOKER_VALUE,
    ROUNDS,
    ROWS,
    WINE,
    WINES,
    WINES_OF,
    Column,
    Row,
    WineId,
    bid_total,
)
from engine.millesime.restaurant import Score
from engine.millesime.view import View
from engine.values import Seat, Value, without

__all__ = [
    "COLUMNS",
    "COURSES",
    "JOKER_VALUE",
    "ROUNDS",
    "ROWS",
    "WINE",
    "WINES",
    "WINES_OF",
    "beaten_on_a_tie",
    "bid_total",
    "completing",
    "in_column",
    "in_row",
    "orders",
    "serving",
    "transfer_price",
]


class Order(Value, frozen=True):
    column: Column
    waits: bool  # for lack of room (M13)


def beaten_on_a_tie(view: View) -> tuple[Seat, ...]:
    """While bidding: the seats that the viewer goes before on an equal total (M5)."""
    return () if view.you is None else view.order[: view.order.index(view.you)]


def completing(view: View, first: WineId | None = None) -> dict[WineId, tuple[Seat, ...]]:
    """For each tile in the pool, the seats still to take for whom it completes an order that has room.

    `first` is a tile that the seat whose go it is has picked: it leaves the pool, and counts as their bottle.
    """
    if view.phase != "draft" or view.turn is None:
        return {}
    pool, cellar = view.pool, view.cellar
    if first is not None and first in pool:
        pool, cellar = without(pool, first), with_bottles(cellar, view.turn, (first,))
    takers = view.order[view.order.index(view.turn) :]
    return {tile: tuple(seat for seat in takers if _completes(view, cellar, seat, tile)) for tile in pool}


def _completes(view: View, cellar: Cellar, seat: Seat, tile: WineId) -> bool:
    column = WINE[tile].column
    (partner,) = without(WINES_OF[column], tile)
    return cellar[tile][seat] < min(cellar[partner][seat], restaurant.room_for_orders(view.tables, column))


def transfer_price(view: View, owner: Seat) -> int:
    """The transfer jokers that the viewer would pay to move a bottle of `owner`."""
    return 0 if view.you is None else price(view.you, owner)


def orders(view: View, seat: Seat) -> tuple[Order, ...]:
    """Each of the seat's orders; a column may have several."""
    return tuple(
        Order(column, waits=earlier >= restaurant.room_for_orders(view.tables, column))
        for column in COLUMNS
        for earlier in range(orders_in(view.cellar, seat, column))
    )


def in_column(view: View, seat: Seat, column: Column) -> int:
    return restaurant.in_column(view.tables, seat, column)


def in_row(view: View, seat: Seat, row: Row) -> int:
    return restaurant.in_row(view.tables, seat, row)


def serving(view: View, column: Column, rows: Sequence[Row]) -> Score | None:
    """What an order of the seat whose go it is would score on these rows; None if it does not fit."""
    pair = (min(rows), max(rows))
    if view.turn is None or pair not in restaurant.placings(view.tables, column):
        return None
    return restaurant.order_score(view.tables, view.turn, column, pair, view.chef)
