"""The bots. `easy` and `normal` go by rules of thumb; `hard` searches."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.millesime.actions import AnyAction, Cognac, Done, Transfer
from engine.millesime.bots.heuristic import choose, good_moves
from engine.millesime.bots.search import BID_SLACK, ranked
from engine.millesime.view import View
from engine.values import Seat

EASY_SLACK = 5.0  # how many points below its best move `easy` may go


def bot(mind: Mind[View]) -> Plan:
    view, seat = mind.view, mind.view.you
    assert seat is not None
    chance = Chance(mind.whim, view.round, view.phase)
    match mind.level:
        case "easy":
            action = _easy(view, seat, chance)
        case "normal":
            action = _normal(view, seat, chance)
        case "hard":
            action = ranked(view, chance, mind.out_of_time)[0][1]
    # A pass shows nothing that people need time to follow.
    return Plan(action, pause=0.4) if action == Done() else Plan(action)


def _normal(view: View, seat: Seat, chance: Chance) -> AnyAction:
    return chance.choice(good_moves(view, seat, BID_SLACK)) if view.phase == "bid" else choose(view, seat)


def _easy(view: View, seat: Seat, chance: Chance) -> AnyAction:
    """Any fair move; it never touches a rival's bottle, and never blocks a table."""
    action = chance.choice(good_moves(view, seat, EASY_SLACK))
    unkind = isinstance(action, Cognac) or (isinstance(action, Transfer) and action.owner != seat)
    return Done() if unkind else action
