"""The geometry of a game's chart: its rounds, and each seat's chance to win. Places are in per cent."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from engine.timeline import Timeline
from engine.values import Seat, Value

_MOST_BANDS = 10  # so that each is wide enough for its number, and for a finger
_MOST_POINTS = 300  # of one line
# The width and the height of a mark, where the chart is at its smallest.
_MARK_ON_A_LARGE_CHART = (7.5, 14)
_MARK_ON_A_SLIDER = (10, 44)
_WAYS_ASIDE = [(dx, dy) for dx in (0, 1, -1, 2, -2, 3, -3, 4, -4) for dy in (0, -1, 1, -2, 2)]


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

    def marks(self, moves: Iterable[int], *, large: bool) -> list[tuple[float, float]]:
        """A place for each of these moves, on its player's line.

        One that would hide another moves up or down, and so stays in its round, or else to the side.
        """
        width, height = _MARK_ON_A_LARGE_CHART if large else _MARK_ON_A_SLIDER
        marks: list[tuple[float, float]] = []

        def is_free(place: tuple[float, float]) -> bool:
            x, y = place
            apart = (abs(x - left) > width - 0.1 or abs(y - top) > height - 0.1 for left, top in marks)
            return 0 <= x <= 100 and 0 <= y <= 100 and all(apart)

        for move in moves:
            stop, seat = self._timeline.turn_at(move + 1), self._timeline.match.moves[move].seat
            assert seat is not None
            x, y = self._x(stop), self._y(stop, seat)
            places = ((round(x + dx * width, 2), round(y + dy * height, 2)) for dx, dy in _WAYS_ASIDE)
            marks.append(next(filter(is_free, places), (x, y)))
        return marks

    def chances_after(self, move: int) -> Sequence[float]:
        """By seat. Empty without a review."""
        return self._chances[move] if self._chances else ()

    def _x(self, stop: int) -> float:
        return round(100 * stop / self.last_stop, 2)

    def _y(self, stop: int, seat: Seat) -> float:
        return round(100 * (1 - self._chances[self.move_at(stop)][seat]), 1)
