"""The review of a game of Millésime."""

from engine.chance import Chance
from engine.millesime.actions import AnyAction
from engine.millesime.bots.heuristic import rated
from engine.millesime.review.reasons import explain
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Analyser, Estimate, Forecast, Judge


def _rank(view: View, chance: Chance) -> list[tuple[float, AnyAction]]:
    assert view.you is not None
    return rated(view, view.you)


def _compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    points = {move: worth for worth, move in _rank(view, chance)}
    return Estimate(points[action] - points.get(other, min(points.values())))


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=0,
    forecast=lambda state: Forecast(state.scores, 20),
    judge=Judge(
        rank=_rank,
        compare=_compare,
        tolerance=1,
        explain=explain,
        luck=lambda *_: None,
    ),
)
