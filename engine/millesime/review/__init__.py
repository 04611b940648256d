"""The review of a game of Millésime. It weighs decisions with the search of the `hard` bot."""

from math import sqrt

from engine.millesime.actions import AnyAction
from engine.millesime.bots.outlook import outlooks
from engine.millesime.bots.play_outs import played_out
from engine.millesime.bots.search import ranked
from engine.millesime.components import ROUNDS
from engine.millesime.doubts import DOUBTS
from engine.millesime.review.comparing import TOLERANCE, compare, luck
from engine.millesime.review.reasons import explain
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Analyser, Forecast, Judge

OPEN_ROUND = 0.3  # how much of a round is still in doubt once its bids are shown


def _forecast(state: State) -> Forecast:
    """A bid that is still sealed plays no part."""
    this_round = 1 if state.phase == "bid" else OPEN_ROUND
    left = state.rounds - state.round + this_round
    # Orders score less in a short game, so the same lead is surer.
    return Forecast(tuple(outlooks(played_out(state))), left, unit=sqrt(state.rounds / ROUNDS))


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=4,
    forecast=_forecast,
    doubts=DOUBTS,
    judge=Judge(rank=ranked, compare=compare, tolerance=TOLERANCE, explain=explain, luck=luck),
)
