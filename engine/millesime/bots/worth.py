"""Rules of thumb: about how many points an order, a bottle or a joker is worth."""

from functools import lru_cache
from typing import TypeAlias

from engine.millesime.actions import AnyAction
from engine.millesime.cellar import servable
from engine.millesime.components import COLUMNS, ROWS, WINE, WINES_OF, Column, Pair, Row, WineId
from engine.millesime.restaurant import Restaurant, in_column, in_row, per_row, room_for_orders, table_at
from engine.millesime.view import View
from engine.values import Seat

Rated: TypeAlias = tuple[float, AnyAction]  # a move, after what it is worth

LONE_BOTTLE = 0.2  # as a share of the order that it may become
TWINS = 1.2  # two bottles on one wine, against one


@lru_cache(maxsize=4096)
def best_points(tables: Restaurant, seat: Seat, column: Column, chef: Row) -> int:
    """The most that an order in this column scores with the chef in that row."""
    if not room_for_orders(tables, column):
        return 0
    beside_chef = min(2, table_at(tables, column, chef).free)
    return (in_column(tables, seat, column) + 2) * (in_row(tables, seat, chef) + beside_chef)


def next_points(view: View, tables: Restaurant, seat: Seat, chef: Row) -> int:
    """The most that the seat scores with an order that it has now."""
    columns = servable(view.cellar, tables, seat)
    return max((best_points(tables, seat, column, chef) for column in columns), default=0)


def next_points_by_row(view: View, seat: Seat) -> tuple[int, ...]:
    """`next_points` for each row that the chef may stand in."""
    columns = servable(view.cellar, view.tables, seat)
    return tuple(
        max((best_points(view.tables, seat, column, row) for column in columns), default=0) for row in ROWS
    )


@lru_cache(maxsize=1024)
def promise(tables: Restaurant, seat: Seat) -> dict[Column, float]:
    """What the seat's next order in each column should score, wherever the chef may be."""
    across = per_row(tables, seat) + 2
    return {
        column: (in_column(tables, seat, column) + 2) * across if room_for_orders(tables, column) else 0
        for column in COLUMNS
    }


def _bottle_worths(view: View, seat: Seat) -> dict[WineId, float]:
    """What one more bottle on each wine would bring the seat: an order, or half of one."""
    worths, promised, share = {}, promise(view.tables, seat), _lone_share(view)
    for column, (a, b) in WINES_OF.items():
        lead = view.cellar[a][seat] - view.cellar[b][seat]
        worths[a], worths[b] = promised[column] * _share(lead, share), promised[column] * _share(-lead, share)
    return worths


def pair_worths(view: View, seat: Seat, pairs: tuple[Pair, ...]) -> dict[Pair, float]:
    """What the seat would gain by taking each of these pairs of tiles."""
    single, promised = _bottle_worths(view, seat), promise(view.tables, seat)
    worths = {}
    for a, b in pairs:
        if WINE[a].column != WINE[b].column:
            worths[a, b] = single[a] + single[b]
        else:
            worths[a, b] = TWINS * single[a] if a == b else promised[WINE[a].column]
    return worths


def _lone_share(view: View) -> float:
    return LONE_BOTTLE * min(1, (view.rounds + 1 - view.round) / 3)


def _share(lead: int, lone: float) -> float:
    """Of an order, for a bottle on a wine where the seat has `lead` more bottles than on its partner."""
    if lead < 0:
        return 1 - lone
    return lone / (1 + lead)


def transfer_worth(view: View, seat: Seat) -> float:
    """What a transfer joker is worth keeping for: most late in a duel, nothing if it would be left over."""
    rounds_left = view.rounds - view.round
    scarcity = min(1.0, 1.3 * rounds_left / max(1, view.players[seat].transfers))
    return scarcity * (8 + view.round) * 2 / len(view.players)
