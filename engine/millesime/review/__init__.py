"""The review of a game of Millésime. It weighs decisions with the search of the `hard` bot."""

from math import sqrt

from engine.millesime.actions import AnyAction, Done
from engine.millesime.bots.outlook import outlooks
from engine.millesime.bots.play_outs import played_out
from engine.millesime.bots.search import ranked
from engine.millesime.components import ROUNDS
from engine.millesime.doubts import DOUBTS
from engine.millesime.goes import can_serve
from engine.millesime.review.comparing import TOLERANCE, compare, luck
from engine.millesime.review.reasons import explain
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Analyser, Forecast, Judge
from engine.values import Seat

OPEN_ROUND = 0.3  # how much of a round is still in doubt once its bids are shown


def _forecast(state: State) -> Forecast:
    """A bid that is still sealed plays no part."""
    this_round = 1 if state.phase == "bid" else OPEN_ROUND
    left = state.rounds - state.round + this_round
    # Orders score less in a short game, so the same lead is surer.
    return Forecast(tuple(outlooks(played_out(state))), left, sqrt(state.rounds / ROUNDS), _beaten(state))


def _beaten(state: State) -> tuple[Seat, ...]:
    """Once the last round is being served, nobody gets another order."""
    if state.round < state.rounds or state.phase not in ("serve", "chef"):
        return ()
    behind = (seat for seat, score in enumerate(state.scores) if score < max(state.scores))
    return tuple(seat for seat in behind if not can_serve(state, seat))


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=4,
    forecast=_forecast,
    doubts=DOUBTS,
    judge=Judge(
        rank=ranked, compare=compare, tolerance=TOLERANCE, explain=explain, luck=luck, passes=(Done(),)
    ),
)
