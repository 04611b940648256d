"""The whole table as a search sees it, and what it is worth to each player at a glance."""

from math import ceil
from typing import TypeAlias

from engine.da_luigi.bots.experience import FINISHED, HOSTING, LAST_STAGE, VISITED, Experience, experience_of
from engine.da_luigi.bots.outline import Outline, outline_of
from engine.da_luigi.bots.taste import Taste, worth
from engine.da_luigi.state import Market
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import shares_of
from engine.seats import left_of
from engine.values import Seat, Value

Worths: TypeAlias = tuple[float, ...]  # by seat


class Position(Value, frozen=True):
    """A turn in which nothing is left to decide, but for where to seat the guests who are still to come."""

    full: bool  # the edition
    outlines: tuple[Outline, ...]
    market: Market
    turn: Seat
    pile: int
    last_turns: int | None  # counting this one
    shares: tuple[int, ...]  # how many guests each seat may still get in this turn

    @property
    def seats(self) -> int:
        return len(self.outlines)

    @property
    def experience(self) -> Experience:
        return experience_of(self.full, self.seats)

    def taste(self, seat: Seat) -> Taste:
        """For when this turn is over."""
        if self.last_turns is not None and not 0 < (seat - self.turn) % self.seats < self.last_turns:
            return self.experience.tastes[FINISHED]
        return self.experience.tastes[self._stage(self.pile - sum(self.shares))]

    def worths(self) -> Worths:
        if self.shares == shares_of(self.turn, self.seats):
            tastes = self.experience.tastes[self._stage(self.pile) :]
            return self._worths(
                [tastes[HOSTING if seat == self.turn else VISITED] for seat in self._all], self.turn
            )
        worths = self._worths([self.taste(seat) for seat in self._all], left_of(self.turn, self.seats))
        draws = min(self.pile, sum(self.shares))
        newcomer = (
            self.experience.newcomers[self._stage(self.pile - draws)] * draws / max(1, sum(self.shares))
        )
        return tuple(sofar + newcomer * share for sofar, share in zip(worths, self.shares, strict=True))

    @property
    def _all(self) -> range:
        return range(self.seats)

    def _stage(self, pile: int) -> int:
        return min(ceil(max(0, pile) / (self.seats + 1)), LAST_STAGE)

    def _worths(self, tastes: list[Taste], mover: Seat) -> Worths:
        return tuple(
            worth(taste, self.outlines[seat]) + taste.tempo * (seat == mover)
            for seat, taste in enumerate(tastes)
        )


def position_of(view: View) -> Position:
    """As if the turn ended here."""
    outlines = tuple(map(outline_of, view.restaurants))
    shares = (0,) * len(outlines)
    return Position(
        view.edition == "full", outlines, view.market, view.turn, view.pile, view.last_turns, shares
    )
