"""The rules of thumb that all the bots start from: one look at the position for each kind of decision."""

from collections.abc import Iterator
from operator import itemgetter

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Chef, Take
from engine.millesime.bots.bids import rate_bids
from engine.millesime.bots.tactics import rate_go
from engine.millesime.bots.worth import Rated, next_points_by_row, pair_worths
from engine.millesime.cellar import servable
from engine.millesime.components import ROWS
from engine.millesime.legal import pairs_among, serves
from engine.millesime.restaurant import bottles_by_row, in_row, order_score
from engine.millesime.view import View
from engine.review import lead
from engine.seats import seats_after
from engine.values import Seat, without

BID_SLACK = 1.0  # points


def rated(view: View, seat: Seat) -> list[Rated]:
    """The moves worth a thought, best first, each with about what it is worth in points."""
    return sorted(_RATINGS[view.phase](view, seat), key=itemgetter(0), reverse=True)


def by_thumb(view: View, seat: Seat) -> AnyAction:
    return rated(view, seat)[0][1]


def good_moves(view: View, seat: Seat, slack: float) -> list[AnyAction]:
    """Those within `slack` points of the best."""
    moves = rated(view, seat)
    return [action for worth, action in moves if worth >= moves[0][0] - slack]


def draw_bid(view: View, seat: Seat, chance: Chance) -> AnyAction:
    """One of the nearly best, so as not to be read."""
    return chance.choice(good_moves(view, seat, BID_SLACK))


def _takes(view: View, seat: Seat) -> Iterator[Rated]:
    """The pair that brings most, less the best that it leaves to the next player."""
    pairs = pairs_among(view.pool)
    theirs = pair_worths(view, seats_after(view.order, seat)[0], pairs)
    for tiles, mine in pair_worths(view, seat, pairs).items():
        left = pairs_among(without(without(view.pool, tiles[0]), tiles[1]))
        yield mine - max(theirs[pair] for pair in left) / (len(view.order) - 1), Take(tiles)


def _serves(view: View, seat: Seat) -> Iterator[Rated]:
    """The most points now. Bottles that cannot go beside the chef go to your thinnest rows."""
    across = {row: in_row(view.tables, seat, row) for row in ROWS}
    for action in serves(view, seat):
        points = order_score(view.tables, seat, action.column, action.rows, view.chef).points
        first, second = action.rows
        yield points - (across[first] + across[second] + (first == second)) / 100, action


def _chef_moves(view: View, seat: Seat) -> Iterator[Rated]:
    """Your best row if you serve again; else the worst for whoever serves next, or where you lead most."""
    if servable(view.cellar, view.tables, seat):
        yield from zip(next_points_by_row(view, seat), map(Chef, ROWS), strict=True)
        return
    following = next_server(view, seat)
    gifts = (0,) * len(ROWS) if following is None else next_points_by_row(view, following)
    for row, gift, bottles in zip(ROWS, gifts, bottles_by_row(view.tables), strict=True):
        yield lead(bottles, seat) / 100 - gift, Chef(row)


def next_server(view: View, seat: Seat) -> Seat | None:
    """The rival who serves next in this round."""
    waiting = (rival for rival in seats_after(view.order, seat) if servable(view.cellar, view.tables, rival))
    return next(waiting, None)


_RATINGS = {"bid": rate_bids, "draft": _takes, "transfer": rate_go, "serve": _serves, "chef": _chef_moves}
