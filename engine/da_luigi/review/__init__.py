"""The review of a game of Da Luigi."""

from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots import thumb
from engine.da_luigi.bots.position import position_of
from engine.da_luigi.review.reasons import explain
from engine.da_luigi.state import State
from engine.da_luigi.view import View
from engine.da_luigi.view import view as view_of
from engine.review import Analyser, Estimate, Forecast, Judge


def _forecast(state: State) -> Forecast:
    worths = position_of(view_of(state, state.turn)).worths()
    points = tuple(own.score + worth for own, worth in zip(state.restaurants, worths, strict=True))
    return Forecast(points, 1.5 + len(state.pile) / 10)


def _rank(view: View, chance: Chance) -> list[tuple[float, AnyAction]]:
    return sorted(((points, move) for move, points in thumb.ratings(view).items()), key=lambda it: -it[0])


def _compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    rated = thumb.ratings(view)
    return Estimate(rated[action] - rated.get(other, rated[action]))


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=0,
    forecast=_forecast,
    judge=Judge(
        rank=_rank,
        compare=_compare,
        tolerance=0.3,
        explain=explain,
        luck=lambda *_: None,
    ),
)
