"""The `normal` player, who also gives the hints: one look at the position for each kind of decision."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.millesime.actions import AnyAction, Bid, Chef, Cognac, Done, Take, Transfer
from engine.millesime.cellar import OWN_PRICE, RIVAL_PRICE, orders_in, servable
from engine.millesime.components import COLUMNS, ROUNDS, ROWS, WINE, WINES_OF, Row, WineId, bid_total
from engine.millesime.legal import pairs_among, pairs_in, serves
from engine.millesime.restaurant import in_row, order_score, room_for_orders, table_at, with_block
from engine.millesime.state import seats_after
from engine.millesime.view import View
from engine.millesime.worth import (
    LONE_BOTTLE,
    best_points,
    next_points,
    pair_worths,
    promise,
    transfer_worth,
)
from engine.values import Seat, without

Rated: TypeAlias = tuple[float, AnyAction]


def ranked(view: View, seat: Seat) -> list[AnyAction]:
    """The moves worth a thought, best first."""
    return [action for _, action in sorted(_RATINGS[view.phase](view, seat), key=lambda rated: -rated[0])]


def choose(view: View, seat: Seat) -> AnyAction:
    return max(_RATINGS[view.phase](view, seat), key=lambda rated: rated[0])[1]


def _rivals(view: View, seat: Seat) -> tuple[Seat, ...]:
    return without(view.order, seat)


def _bids(view: View, seat: Seat) -> Iterator[Rated]:
    """Tiles that suit you and no rival; jokers in proportion to what going first would win."""
    player, rivals = view.players[seat], _rivals(view, seat)
    assert player.tiles is not None and player.jokers is not None
    pairs = pairs_in(player.tiles)
    theirs = [pair_worths(view, rival, pairs) for rival in rivals]
    ration = player.jokers / (ROUNDS + 1 - view.round)
    for tiles, mine in pair_worths(view, seat, pairs).items():
        tempting = sum([worths[tiles] for worths in theirs]) / len(rivals)
        jokers = min(player.jokers, int(ration + 0.25 + (bid_total(tiles) < 6) / 2))
        first = min(0.95, max(0.05, (bid_total(tiles, jokers) - 2) / 11))
        yield mine * (1 + first) / 2 - tempting * (1 - first) / len(rivals), Bid(tiles, jokers)


def _takes(view: View, seat: Seat) -> Iterator[Rated]:
    """The pair that brings most, less the best that it leaves to the next player."""
    pairs = pairs_among(view.pool)
    theirs = pair_worths(view, seats_after(view.order, seat)[0], pairs)
    for tiles, mine in pair_worths(view, seat, pairs).items():
        left = pairs_among(without(without(view.pool, tiles[0]), tiles[1]))
        yield mine - max(theirs[pair] for pair in left) / len(_rivals(view, seat)), Take(tiles)


def _transfers(view: View, seat: Seat) -> Iterator[Rated]:
    """Complete an order or break a rival's, if that beats keeping the jokers."""
    yield 0, Done()
    transfers, joker = view.players[seat].transfers, transfer_worth(view, seat)
    lone = LONE_BOTTLE if view.round < ROUNDS else 0
    if transfers >= OWN_PRICE:
        promised, spare = promise(view.tables, seat), _spare_bottles(view, seat)
        for kept in dict.fromkeys(spare):
            column = WINE[kept].column
            if room_for_orders(view.tables, column) <= orders_in(view.cellar, seat, column):
                continue
            (target,) = without(WINES_OF[column], kept)
            for source in dict.fromkeys(without(spare, kept)):
                gain = promised[column] * (1 - lone) - promised[WINE[source].column] * lone
                yield gain - OWN_PRICE * joker, Transfer(seat, source, target)
    if transfers >= RIVAL_PRICE:
        for rival in _rivals(view, seat):
            yield from _spoilers(view, seat, rival, RIVAL_PRICE * joker)
    yield from _blocks(view, seat)


def _spare_bottles(view: View, seat: Seat) -> tuple[WineId, ...]:
    """Those that are not part of an order with room."""
    spare: list[WineId] = []
    for column, wines in WINES_OF.items():
        if view.cellar[wines[0]][seat] or view.cellar[wines[1]][seat]:
            used = min(orders_in(view.cellar, seat, column), room_for_orders(view.tables, column))
            for wine in wines:
                spare += [wine] * (view.cellar[wine][seat] - used)
    return tuple(spare)


def _spoilers(view: View, seat: Seat, rival: Seat, cost: float) -> Iterator[Rated]:
    # A rival whose go is still to come would move the bottle back, at half the price.
    mends = rival in seats_after(view.order, seat) and view.players[rival].transfers >= OWN_PRICE
    lasting = 0.2 if mends else 1 if view.round == ROUNDS else 1 - 2 * LONE_BOTTLE
    promised = promise(view.tables, rival)
    for column in servable(view.cellar, view.tables, rival):
        source = min(WINES_OF[column], key=lambda wine: view.cellar[wine][rival])
        harmless = (
            max(WINES_OF[other], key=lambda wine: view.cellar[wine][rival])
            for other in sorted(COLUMNS, key=promised.__getitem__)
            if other != column
        )
        loss = best_points(view.tables, rival, column, view.chef) * lasting
        yield loss / len(_rivals(view, seat)) - cost, Transfer(rival, source, next(harmless))


def _blocks(view: View, seat: Seat) -> Iterator[Rated]:
    """Block a table where a rival is about to serve, if it costs them enough more than it costs you."""
    if not view.players[seat].cognac:
        return
    rivals, keeping = _rivals(view, seat), min(12, 4 * (ROUNDS - view.round))
    for rival in rivals:
        for column in servable(view.cellar, view.tables, rival):
            for row in ROWS:
                at_stake = row == view.chef or room_for_orders(view.tables, column) <= 2
                if at_stake and table_at(view.tables, column, row).free:
                    block = Cognac(column, row)
                    lost = points_lost(view, rival, block) / len(rivals) - points_lost(view, seat, block)
                    yield lost - keeping, block


def points_lost(view: View, seat: Seat, block: Cognac) -> int:
    """How much less the seat's best order would score, with the chef where he is."""
    blocked = with_block(view.tables, block.column, block.row)
    return next_points(view, view.tables, seat, view.chef) - next_points(view, blocked, seat, view.chef)


def _serves(view: View, seat: Seat) -> Iterator[Rated]:
    """The most points now. Bottles that cannot go beside the chef go to your thinnest rows."""
    across = {row: in_row(view.tables, seat, row) for row in ROWS}
    for action in serves(view, seat):
        points = order_score(view.tables, seat, action.column, action.rows, view.chef).points
        first, second = action.rows
        yield points - (across[first] + across[second] + (first == second)) / 100, action


def _chef_moves(view: View, seat: Seat) -> Iterator[Rated]:
    """Your best row if you serve again; else the worst for whoever serves next."""
    if servable(view.cellar, view.tables, seat):
        yield from ((next_points(view, view.tables, seat, row), Chef(row)) for row in ROWS)
        return
    following = next_server(view, seat)
    for row in ROWS:
        if following is None:
            yield _lead_in_row(view, seat, row), Chef(row)
        else:
            yield (
                _lead_in_row(view, seat, row) / 100 - next_points(view, view.tables, following, row),
                Chef(row),
            )


def next_server(view: View, seat: Seat) -> Seat | None:
    """The rival who serves next in this round."""
    waiting = (rival for rival in seats_after(view.order, seat) if servable(view.cellar, view.tables, rival))
    return next(waiting, None)


def _lead_in_row(view: View, seat: Seat, row: Row) -> float:
    rivals = _rivals(view, seat)
    theirs = sum(in_row(view.tables, rival, row) for rival in rivals)
    return in_row(view.tables, seat, row) - theirs / len(rivals)


_RATINGS = {"bid": _bids, "draft": _takes, "transfer": _transfers, "serve": _serves, "chef": _chef_moves}
