"""The rules of thumb for a go at transfers: complete an order, break a rival's, block, or pass."""

from collections.abc import Iterator

from engine.millesime.actions import Cognac, Done, Transfer
from engine.millesime.bots.worth import Rated, best_points, next_points, promise, transfer_worth
from engine.millesime.cellar import OWN_PRICE, RIVAL_PRICE, orders_in, servable
from engine.millesime.components import COLUMNS, ROWS, WINE, WINES_OF, Column, WineId
from engine.millesime.restaurant import room_for_orders, table_at, with_block
from engine.millesime.view import View
from engine.seats import seats_after
from engine.values import Seat, without

# Shares of an order's points.
SPARE_BOTTLE = 0.3  # what a bottle would still bring, were it left where it is
BROKEN = 0.6  # what a rival loses for good when their order is broken
MENDED = 0.2  # the same, if their go is still to come and they can move the bottle back
COGNAC_WORTH = 4  # points, while there are rounds to keep it for


def rate_go(view: View, seat: Seat) -> Iterator[Rated]:
    """Each move's gain, less what its jokers would be worth later."""
    yield 0, Done()
    player, joker = view.players[seat], transfer_worth(view, seat)
    if player.transfers >= OWN_PRICE:
        yield from _completions(view, seat, OWN_PRICE * joker)
    for rival in without(view.order, seat):
        orders = servable(view.cellar, view.tables, rival)
        if orders and player.transfers >= RIVAL_PRICE:
            yield from _spoilers(view, seat, rival, orders, RIVAL_PRICE * joker)
        if orders and player.cognac:
            yield from _blocks(view, seat, rival, orders)


def _completions(view: View, seat: Seat, cost: float) -> Iterator[Rated]:
    promised, spare = promise(view.tables, seat), _spare_bottles(view, seat)
    later = SPARE_BOTTLE if view.round < view.rounds else 0
    # With another order to serve first, the seat chooses the chef's row for this one.
    chef_rows = ROWS if servable(view.cellar, view.tables, seat) else (view.chef,)
    served_before = view.order[: view.order.index(seat) + 1]
    for kept in dict.fromkeys(spare):
        column = WINE[kept].column
        ahead = sum(orders_in(view.cellar, each, column) for each in served_before)
        if ahead >= room_for_orders(view.tables, column):
            continue
        now = max(best_points(view.tables, seat, column, row) for row in chef_rows)
        gain = (3 * now + promised[column]) / 4 * (1 - later)
        (target,) = without(WINES_OF[column], kept)
        for source in dict.fromkeys(without(spare, kept)):
            yield gain - promised[WINE[source].column] * later - cost, Transfer(seat, source, target)


def _spare_bottles(view: View, seat: Seat) -> tuple[WineId, ...]:
    """Those that are not part of an order with room."""
    spare: list[WineId] = []
    for column, wines in WINES_OF.items():
        if view.cellar[wines[0]][seat] or view.cellar[wines[1]][seat]:
            used = min(orders_in(view.cellar, seat, column), room_for_orders(view.tables, column))
            for wine in wines:
                spare += [wine] * (view.cellar[wine][seat] - used)
    return tuple(spare)


def _spoilers(view: View, seat: Seat, rival: Seat, orders: list[Column], cost: float) -> Iterator[Rated]:
    """Move a bottle of the rival's order to their poorest column, on the wine where it completes nothing."""
    mends = rival in seats_after(view.order, seat) and view.players[rival].transfers >= OWN_PRICE
    lasting = MENDED if mends else 1 if view.round == view.rounds else BROKEN
    promised = promise(view.tables, rival)

    def bottles(wine: WineId) -> int:
        return view.cellar[wine][rival]

    for column in orders:
        poorest = min(without(COLUMNS, column), key=promised.__getitem__)
        move = Transfer(rival, min(WINES_OF[column], key=bottles), max(WINES_OF[poorest], key=bottles))
        loss = best_points(view.tables, rival, column, view.chef) * lasting
        yield loss / (len(view.order) - 1) - cost, move


def _blocks(view: View, seat: Seat, rival: Seat, orders: list[Column]) -> Iterator[Rated]:
    """Block a table where the rival is about to serve: the one by the chef, or one of the column's last."""
    keeping = COGNAC_WORTH if view.round < view.rounds else 0
    for column in orders:
        for row in ROWS if room_for_orders(view.tables, column) <= 2 else (view.chef,):
            if table_at(view.tables, column, row).free:
                block = Cognac(column, row)
                theirs = points_lost(view, rival, block) / (len(view.order) - 1)
                yield theirs - points_lost(view, seat, block) - keeping, block


def points_lost(view: View, seat: Seat, block: Cognac) -> int:
    """How much less the seat's best order would score, with the chef where he is."""
    if not orders_in(view.cellar, seat, block.column):
        return 0
    blocked = with_block(view.tables, block.column, block.row)
    return next_points(view, view.tables, seat, view.chef) - next_points(view, blocked, seat, view.chef)
