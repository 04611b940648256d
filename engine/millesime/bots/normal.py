"""The `normal` player, who also gives the hints. It looks where its best few moves end the round."""

from collections import defaultdict

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Cognac, Serve
from engine.millesime.bots.heuristic import by_thumb, good_moves, rated
from engine.millesime.bots.play_outs import lead_after
from engine.millesime.bots.tactics import points_lost
from engine.millesime.sample import sample
from engine.millesime.view import View
from engine.values import Seat, without

MOVES_TRIED = 4
SLACK = 15.0  # a move that is rated so many points below the best is not tried


def choose(view: View, seat: Seat) -> AnyAction:
    if view.phase in ("bid", "chef"):
        return by_thumb(view, seat)
    moves = _worth_a_try(view, seat)
    if len(moves) == 1:
        return moves[0]
    state = sample(view, Chance(""))  # nothing is left to guess
    return max(moves, key=lambda action: lead_after(state, seat, action))


def _worth_a_try(view: View, seat: Seat) -> list[AnyAction]:
    """Only moves with a plain reason for a hint: the most points for an order, or a block that hurts now."""
    if view.phase == "serve":
        return _best_placings(view, seat)
    moves = [action for action in good_moves(view, seat, SLACK) if not _is_idle_block(view, seat, action)]
    return moves[:MOVES_TRIED]


def _best_placings(view: View, seat: Seat) -> list[AnyAction]:
    """Of every order, since it often pays to serve a small one first."""
    by_column = defaultdict(list)
    for worth, action in rated(view, seat):
        assert isinstance(action, Serve)
        by_column[action.column].append((worth, action))
    each = max(2, MOVES_TRIED // len(by_column))
    return [action for own in by_column.values() for worth, action in own[:each] if worth > own[0][0] - 0.5]


def _is_idle_block(view: View, seat: Seat, action: AnyAction) -> bool:
    rivals = without(view.order, seat)
    return isinstance(action, Cognac) and not any(points_lost(view, rival, action) for rival in rivals)
