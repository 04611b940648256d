"""The bots. `easy` goes by rules of thumb, `normal` checks them, and `hard` searches."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.millesime.actions import AnyAction, Cognac, Done, Transfer
from engine.millesime.bots.hard import decide
from engine.millesime.bots.heuristic import draw_bid, good_moves
from engine.millesime.bots.normal import choose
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
            action = decide(view, seat, chance, mind.out_of_time)
    # A pass shows nothing that people need time to follow.
    return Plan(action, pause=0.4) if action == Done() else Plan(action)


def _normal(view: View, seat: Seat, chance: Chance) -> AnyAction:
    return draw_bid(view, seat, chance) if view.phase == "bid" else choose(view, seat)


def _easy(view: View, seat: Seat, chance: Chance) -> AnyAction:
    """Any fair move; it never touches a rival's bottle, and never blocks a table."""
    action = chance.choice(good_moves(view, seat, EASY_SLACK))
    unkind = isinstance(action, Cognac) or (isinstance(action, Transfer) and action.owner != seat)
    return Done() if unkind else action
