"""The review of a finished game, and what a game must offer to have one. `reviewing.py` works it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, sqrt
from statistics import fmean, stdev
from typing import Any, Generic, TypeVar

from engine.chance import Chance
from engine.values import Action, Event, Seat, Value

S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A", bound=Action)
R = TypeVar("R")

STANDARD_ERRORS = 2  # a difference of fewer than these is the search's noise


class Decision(Value, Generic[A], frozen=True):
    """A move for which its player had a choice."""

    move: int  # its index among the record's moves, from 0
    seat: Seat
    loss: float  # expected points of lead given up; 0 if the search cannot tell it from the best
    best: A


class Reason(Value, frozen=True):
    """Why one way to play a turn is better than another."""

    code: str  # the game's pages put it into a sentence
    figure: int = 0  # the number in that sentence, if it has one


class Remark(Value, Generic[A], frozen=True):
    """Two ways to play a turn from this move on. Each can be played as it stands, action by action.

    In a turning point the player chose `worse`. In their best move they chose `better`.
    """

    move: int
    seat: Seat
    better: tuple[A, ...]
    worse: tuple[A, ...]
    points: float  # the difference, in expected points of lead
    reason: Reason


class Luck(Value, frozen=True):
    """What a move brought to light that a seat could not know: a draw, or the rivals' sealed bids."""

    move: int
    points: float  # of lead, beyond what the seat could expect


class SeatReview(Value, Generic[A], frozen=True):
    loss: float  # in all its decisions
    luck: float  # in the whole game
    turning_points: tuple[Remark[A], ...]  # up to three, those that mattered most first
    best_move: Remark[A] | None
    luckiest: Luck | None
    unluckiest: Luck | None


class Review(Value, Generic[A, R], frozen=True):
    chances: tuple[tuple[float, ...], ...]  # to win, by seat: at the start, and after each move
    decisions: tuple[Decision[A], ...]
    seats: tuple[SeatReview[A], ...]  # empty for a game that judges no decisions
    report: R | None  # what a game has to say in its own terms
    complete: bool  # False if the game was too long for all of it to be looked at


class Doubt(Value, frozen=True):
    """How far the ends of games stray from their forecasts, as the square of a number of points."""

    at_the_end: float
    growth: float  # for each unit of the game that is still to come

    def spread(self, left: float) -> float:
        """Each lead of so many points makes a win e times as likely as the rival's."""
        return sqrt(self.at_the_end + self.growth * left)


class Forecast(Value, frozen=True):
    """How a game should end from here. It knows the scores, but not what is still to be drawn."""

    points: tuple[float, ...]  # by seat; more is better, and only the differences count
    left: float  # how much of the game is still to come, in any unit
    unit: float = 1  # how large the points are, where that varies with the cards or the options
    beaten: tuple[Seat, ...] = ()  # those who can no longer win, whatever is played

    def chances(self, doubt: Doubt) -> tuple[float, ...]:
        spread = self.unit * doubt.spread(self.left)
        odds = [exp((points - max(self.points)) / spread) for points in self.points]
        odds = [0 if seat in self.beaten else each for seat, each in enumerate(odds)]
        return tuple(each / sum(odds) for each in odds)


class Estimate(Value, frozen=True):
    mean: float
    error: float = 0  # the standard error of the mean

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0)

    def is_clear(self, tolerance: float) -> bool:
        return self.mean > max(tolerance, STANDARD_ERRORS * self.error)


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[S, V, A]):
    """How a game weighs decisions. All but `luck` take a view, so they cannot use hindsight."""

    # The moves worth a thought, best first, each after the lead that it should give.
    rank: Callable[[V, Chance], Sequence[tuple[float, A]]]
    # How much more lead the first action gives than the second.
    compare: Callable[[V, A, A, Chance], Estimate]
    tolerance: float  # points: the search cannot be trusted with a smaller difference
    explain: Callable[[V, tuple[A, ...], tuple[A, ...]], Reason]  # given the better turn, then the worse
    # By seat, the luck in this seat's action from this state. None if it brings nothing to light.
    luck: Callable[[S, Seat, A, Chance], Sequence[float] | None]
    passes: tuple[A, ...] = ()  # moves that do nothing, for which nobody is praised


@dataclass(frozen=True, kw_only=True)
class Analyser(Generic[S, V, A]):
    version: int  # raise it with any change to what a review says, so that stored ones are worked out anew
    forecast: Callable[[S], Forecast]
    doubts: Mapping[int, Doubt]  # by the number of seats
    judge: Judge[S, V, A] | None = None
    # The game's own review, from its last state and all its events, and the type of that value.
    report: Callable[[S, tuple[Event, ...]], Any] | None = None
    report_type: Any = None


def lead(points: Sequence[float], seat: Seat) -> float:
    """Over the average rival."""
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
