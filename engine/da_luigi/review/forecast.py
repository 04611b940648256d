"""How a game should end from here, and what a draw did to that."""

from statistics import fmean

from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots.experience import unit_of
from engine.da_luigi.bots.moves import after, moves
from engine.da_luigi.events import CubeDrawn, RowRefilled, TurnedUp
from engine.da_luigi.rules import apply
from engine.da_luigi.sample import sample
from engine.da_luigi.state import State
from engine.da_luigi.view import view as view_of
from engine.review import Forecast, lead
from engine.values import Onlooker, Seat

OTHER_DRAWS = 20  # with which the real one is compared


def forecast(state: State) -> Forecast:
    """The scores, and what each restaurant is worth after the move that looks best."""
    return Forecast(_points(state), left=len(state.pile) / len(state.restaurants), unit=unit_of(state.deck))


def luck(state: State, seat: Seat, action: AnyAction, chance: Chance) -> list[float] | None:
    outcome = apply(state, seat, action)
    if not any(isinstance(event, TurnedUp | RowRefilled | CubeDrawn) for event in outcome.events):
        return None
    everything_shown = view_of(state, Onlooker.ALL_SEEING)  # which leaves only the pile and the bag to guess
    others = [
        _points(apply(sample(everything_shown, chance), seat, action).state) for _ in range(OTHER_DRAWS)
    ]
    gains = [real - fmean(might) for real, *might in zip(_points(outcome.state), *others, strict=True)]
    return [lead(gains, each) for each in range(len(gains))]


def _points(state: State) -> tuple[float, ...]:
    scores = tuple(restaurant.score for restaurant in state.restaurants)
    if state.phase == "over":
        return scores
    view = view_of(state, state.turn)
    best = max((after(view, move)[0].worths() for move in moves(view)), key=lambda it: lead(it, state.turn))
    return tuple(score + worth for score, worth in zip(scores, best, strict=True))
