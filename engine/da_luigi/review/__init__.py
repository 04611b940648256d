"""The review of a game of Da Luigi. It weighs decisions with the search of the `hard` bot."""

from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.doubts import DOUBTS
from engine.da_luigi.review.forecast import forecast, luck
from engine.da_luigi.review.reasons import explain
from engine.da_luigi.state import State
from engine.da_luigi.view import View
from engine.review import Analyser, Estimate, Judge

# By the number of seats. A game of four has more decisions, and each takes longer to weigh.
HEATS = {2: 2, 3: 1, 4: 1}
GUESSES = {2: 384, 3: 192, 4: 96}  # with which two moves are compared


def _rank(view: View, chance: Chance) -> list[tuple[float, AnyAction]]:
    from engine.da_luigi.bots import search  # here, so that only the processes that search load numpy

    return search.ranked(view, HEATS[len(view.restaurants)], chance)


def _compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    from engine.da_luigi.bots import search

    return Estimate.of(search.gaps(view, action, other, GUESSES[len(view.restaurants)], chance))


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=5,
    forecast=forecast,
    doubts=DOUBTS,
    judge=Judge(rank=_rank, compare=_compare, tolerance=0.25, explain=explain, luck=luck),
)
