"""The geometry of a game's chart: its rounds, and each seat's chance to win. Places are in per cent."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from engine.timeline import Timeline
from engine.values import Seat, Value

_MOST_BANDS = 10  # so that each is wide enough for its number, and for a finger
_MOST_POINTS = 300  # of one line
_MARK_WIDTH = 4


class Band(Value, frozen=True):
    """One round or, in a long game, several."""

    round: int  # the first
    move: int  # how many were made before it
    left: float
    width: float


class Chart:
    """Along it lie a replay's stops: the start, the end of each turn, and the result."""

    def __init__(self, timeline: Timeline, chances: Sequence[Sequence[float]] = ()) -> None:
        self._timeline, self._chances = timeline, chances
        self.last_stop = len(timeline.turns) + 1

    def move_at(self, stop: int) -> int:
        turns = self._timeline.turns
        return turns[min(stop, len(turns)) - 1].end if stop > 0 else 0

    def bands(self) -> list[Band]:
        turns = self._timeline.turns
        rounds_in_one = ceil(turns[-1].round / _MOST_BANDS)
        bands, stop = [], 0
        for _, group in groupby(turns, lambda turn: (turn.round - 1) // rounds_in_one):
            first, *others = group
            bands.append(Band(first.round, first.start, self._x(stop), self._x(1 + len(others))))
            stop += 1 + len(others)
        return bands

    def line(self, seat: Seat) -> str:
        """The `points` of an SVG polyline."""
        stops = [*range(0, self.last_stop, ceil(self.last_stop / _MOST_POINTS)), self.last_stop]
        return " ".join(f"{self._x(stop)},{self._y(stop, seat)}" for stop in stops)

    def marks(self, moves: Iterable[int]) -> list[tuple[float, float]]:
        """A place for each of these moves, on its player's line. One that would hide another moves aside."""
        marks: list[tuple[float, float]] = []
        for move in moves:
            stop, seat = self._timeline.turn_at(move + 1), self._timeline.match.moves[move].seat
            assert seat is not None
            x = self._x(stop)
            step = _MARK_WIDTH if x < 50 else -_MARK_WIDTH
            while any(abs(x - other) < 0.9 * _MARK_WIDTH for other, _ in marks):
                x += step
            marks.append((round(x, 2), self._y(stop, seat)))
        return marks

    def chances_after(self, move: int) -> Sequence[float]:
        """By seat. Empty without a review."""
        return self._chances[move] if self._chances else ()

    def _x(self, stop: int) -> float:
        return round(100 * stop / self.last_stop, 2)

    def _y(self, stop: int, seat: Seat) -> float:
        return round(100 * (1 - self._chances[self.move_at(stop)][seat]), 1)
