"""What the pages ask of the engine, so that they hold no rule. Nothing here knows more than the view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

from engine.millesime.bots.heuristic import next_server
from engine.millesime.bots.worth import next_points_by_row
from engine.millesime.cellar import (
    Cellar,
    movable,
    orders_gained,
    orders_in,
    price,
    servable,
    with_bottles,
    with_transfer,
)
from engine.millesime.components import (
    COLUMNS,
    COURSES,
    JOKER_VALUE,
    ROWS,
    WINE,
    WINES_OF,
    Column,
    Hand,
    Row,
    WineId,
    bid_total,
)
from engine.millesime.plan import next_draft, next_screen
from engine.millesime.recap import latest_count, recap
from engine.millesime.restaurant import (
    Restaurant,
    Score,
    Table,
    in_row,
    open_tables,
    order_score,
    placings,
    room_for_orders,
)
from engine.millesime.state import Offer
from engine.millesime.view import View
from engine.values import Seat, Value, without

__all__ = [  # passed on as they are
    "COURSES",
    "JOKER_VALUE",
    "ROWS",
    "WINE",
    "WINES_OF",
    "Score",
    "Table",
    "bid_total",
    "latest_count",
    "movable",
    "next_draft",
    "next_screen",
    "open_tables",
    "price",
    "recap",
]

T = TypeVar("T")
Spot: TypeAlias = tuple[Column, Row]


class Lot(Value, frozen=True):
    """A tile that was bid this round."""

    place: int
    wine: WineId
    taken: bool
    completes: tuple[Seat, ...] = ()  # those still to take, for whom it completes an order that has room


Pool: TypeAlias = tuple[tuple[Seat, Offer, tuple[Lot, Lot]], ...]


class Wishable(Value, frozen=True):
    """A wine, as one may wish for it in one's next draft."""

    wine: WineId
    possible: bool  # False once the bids are shown, unless it is among the tiles that are left
    completes: bool  # an order of the viewer's that has room


class Serving(Value, frozen=True):
    """An order on its way to the tables."""

    column: Column
    rows: tuple[Row, ...]  # one for each bottle that has a table so far
    score: Score  # while a bottle has none, the most that it can come to


def tapped(taps: Sequence[str], offered: Iterable[T], most: int = 1) -> tuple[T, ...]:
    """The latest of a page's picks that name something on offer."""
    named = {str(thing): thing for thing in offered} if taps else {}
    return tuple(named[tap] for tap in taps if tap in named)[-most:]


def standings(view: View) -> tuple[tuple[Seat, int, int, bool, bool, int | None], ...]:
    """In turn order: the seat, its score, transfers and black bottle, if its bid is sealed, and its total."""
    totals = view.totals or (None,) * len(view.order)
    return tuple(
        (seat, each.score, each.transfers, each.cognac, each.has_bid and not view.totals, totals[seat])
        for seat, each in ((seat, view.players[seat]) for seat in view.order)
    )


def in_rows(view: View) -> tuple[int, ...]:
    """The viewer's bottles in each row."""
    return () if view.you is None else tuple(in_row(view.tables, view.you, row) for row in ROWS)


def copies(hand: Hand) -> list[tuple[WineId, int]]:
    """Each tile of a hand, told apart from its twin."""
    return [(wine, copy) for wine, count in hand.items() for copy in range(count)]


def beaten_on_a_tie(view: View) -> tuple[Seat, ...]:
    """While bidding: the seats that the viewer goes before on an equal total (M5)."""
    return () if view.you is None else view.order[: view.order.index(view.you)]


def untaken(view: View) -> dict[int, WineId]:
    """In the draft: the pool, by each tile's place."""
    return {lot.place: lot.wine for _, _, lots in pool_of(view) for lot in lots if not lot.taken}


def tiles_at(view: View, places: Sequence[int]) -> tuple[WineId, ...]:
    return tuple(untaken(view)[place] for place in places)


def pool_of(view: View, picked: tuple[int, ...] = ()) -> Pool:
    """In the draft: each seat's bid, in turn order. One `picked` place counts as the taker's bottle."""
    assert view.turn is not None
    bids = tuple((seat, bid) for seat in view.order if (bid := view.players[seat].bid) is not None)
    takers = view.order[view.order.index(view.turn) :]
    return _pool(bids, view.pool, takers, view.cellar, view.tables, picked)


@lru_cache(maxsize=256)  # it is the same for all who look on
def _pool(
    bids: tuple[tuple[Seat, Offer], ...],
    left: tuple[WineId, ...],
    takers: tuple[Seat, ...],
    cellar: Cellar,
    tables: Restaurant,
    picked: tuple[int, ...],
) -> Pool:
    tiles = [tile for _, bid in bids for tile in bid.tiles]
    hoped = with_bottles(cellar, takers[0], (tiles[picked[0]],)) if len(picked) == 1 else cellar

    def lot(place: int) -> Lot:
        wine, before = tiles[place], cellar if place in picked else hoped
        if tiles[place:].count(wine) > left.count(wine):  # of equal tiles, the first ones go first
            return Lot(place, wine, taken=True)
        return Lot(
            place, wine, False, tuple(seat for seat in takers if _completes(before, tables, seat, wine))
        )

    return tuple((seat, bid, (lot(2 * rank), lot(2 * rank + 1))) for rank, (seat, bid) in enumerate(bids))


def _completes(cellar: Cellar, tables: Restaurant, seat: Seat, tile: WineId) -> bool:
    column = WINE[tile].column
    (partner,) = without(WINES_OF[column], tile)
    return cellar[tile][seat] < min(cellar[partner][seat], room_for_orders(tables, column))


def wishable(view: View) -> tuple[Wishable, ...]:
    assert view.you is not None
    known = view.phase == "draft" and next_draft(view) == view.round
    return tuple(
        Wishable(wine, not known or wine in view.pool, _completes(view.cellar, view.tables, view.you, wine))
        for wine in WINE
    )


def bid_after_tap(tiles: tuple[WineId, ...], wine: WineId, held: int) -> tuple[WineId, ...]:
    """A tile that is picked alone takes its twin along. Any other that is picked is put back."""
    if wine not in tiles or (tiles == (wine,) and held == 2):
        return (*tiles, wine)[-2:]
    return tuple(tile for tile in tiles if tile != wine)


def orders_by_taking(view: View, seat: Seat, tiles: Sequence[WineId]) -> int:
    """The orders with room that the seat would gain."""
    return orders_gained(view.cellar, with_bottles(view.cellar, seat, tuple(tiles)), view.tables, seat)


def orders_by_transfer(view: View, owner: Seat, source: WineId, target: WineId) -> int:
    """The orders with room that the bottle's owner would gain, or lose."""
    return orders_gained(view.cellar, with_transfer(view.cellar, owner, source, target), view.tables, owner)


def waiting_orders(view: View) -> tuple[tuple[Seat, Column], ...]:
    """The orders whose column has no room (M13)."""
    seats = range(len(view.players))
    full = _full_columns(view.tables)
    return tuple((seat, column) for column in full for seat in seats if orders_in(view.cellar, seat, column))


@lru_cache(maxsize=1024)
def _full_columns(tables: Restaurant) -> tuple[Column, ...]:
    return tuple(column for column in COLUMNS if not room_for_orders(tables, column))


def servings(view: View, seat: Seat, picked: Sequence[Spot] = ()) -> dict[Spot, Serving]:
    """What a tap on each table would lead to; for a table already picked, how the order stands.

    The first table takes both bottles if it can, and a second in its column takes one of them.
    """
    offers = {}
    for column in servable(view.cellar, view.tables, seat):
        chosen = [row for at, row in picked if at == column]
        for row in ROWS:
            if serving := _serving(view, seat, column, chosen if row in chosen else [*chosen[-1:], row]):
                offers[column, row] = serving
    return offers


def _serving(view: View, seat: Seat, column: Column, rows: Sequence[Row]) -> Serving | None:
    pair, fitting = (min(rows), max(rows)), placings(view.tables, column)
    if pair in fitting:
        return Serving(column, pair, order_score(view.tables, seat, column, pair, view.chef))
    scores = [
        order_score(view.tables, seat, column, way, view.chef) for way in fitting if set(rows) <= set(way)
    ]
    return Serving(column, tuple(rows), max(scores, key=lambda score: score.points)) if scores else None


def next_order(view: View, seat: Seat) -> tuple[Seat | None, tuple[int, ...]]:
    """Who serves after the seat has placed the chef, and the most they score with him beside each row."""
    server = seat if servable(view.cellar, view.tables, seat) else next_server(view, seat)
    if server is None:
        return None, ()
    return server, next_points_by_row(view, server)
