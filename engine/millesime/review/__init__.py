"""The review of a game of Millésime. It weighs decisions with the search of the `hard` bot."""

from engine.millesime.actions import AnyAction
from engine.millesime.bots.outlook import outlooks
from engine.millesime.bots.search import played_out, ranked
from engine.millesime.doubts import DOUBTS
from engine.millesime.review.comparing import compare, luck
from engine.millesime.review.reasons import explain
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Analyser, Forecast, Judge

OPEN_ROUND = 0.3  # how much of a round is still in doubt once its bids are shown


def _forecast(state: State) -> Forecast:
    """A bid that is still sealed plays no part."""
    this_round = 1 if state.phase == "bid" else OPEN_ROUND
    return Forecast(tuple(outlooks(played_out(state))), left=state.rounds - state.round + this_round)


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=2,
    forecast=_forecast,
    doubts=DOUBTS,
    judge=Judge(rank=ranked, compare=compare, tolerance=2, explain=explain, luck=luck),
)
