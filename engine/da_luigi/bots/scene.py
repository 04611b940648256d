"""The whole table as a search sees it, and what it is worth to each player."""

from math import ceil
from typing import TypeAlias

from engine.da_luigi.bots.sketch import Sketch, sketch_of
from engine.da_luigi.bots.taste import SCORE_ONLY, Taste, worth
from engine.da_luigi.bots.weights import EXPERIENCE
from engine.da_luigi.state import Market
from engine.da_luigi.view import View
from engine.seats import left_of
from engine.values import Seat, Value, with_item

Worths: TypeAlias = tuple[float, ...]  # by seat


class Scene(Value, frozen=True):
    full: bool  # the edition
    sketches: tuple[Sketch, ...]
    market: Market
    turn: Seat
    pile: int
    last_turns: int | None

    @property
    def seats(self) -> int:
        return len(self.sketches)

    def taste(self, seat: Seat) -> Taste:
        """Waiting guests count for less as the end comes near."""
        if self.last_turns is not None and (seat - self.turn) % self.seats >= self.last_turns:
            return SCORE_ONLY
        stages = EXPERIENCE["full" if self.full else "basic"]
        welcomes_left = ceil(self.pile / (self.seats + 1))
        return stages[min(welcomes_left, len(stages) - 1)]

    def worths(self) -> Worths:
        return tuple(
            worth(self.taste(seat), sketch) + (self.taste(seat).tempo if seat == self.turn else 0)
            for seat, sketch in enumerate(self.sketches)
        )

    def next_turn(self, sketches: tuple[Sketch, ...], market: Market, cards_drawn: int = 0) -> "Scene":
        pile = max(0, self.pile - cards_drawn)
        if self.last_turns is not None:
            last_turns: int | None = self.last_turns - 1
        else:
            last_turns = None if pile else self.seats
        return Scene(self.full, sketches, market, left_of(self.turn, self.seats), pile, last_turns)

    def shopped(self, sketch: Sketch, market: Market) -> "Scene":
        """The next player's turn, after a serve turn that leaves this restaurant and this market."""
        return self.next_turn(with_item(self.sketches, self.turn, sketch), market)

    def passed(self, cards_drawn: int = 0) -> "Scene":
        """The next player's turn, with the restaurants and the market as they are."""
        return self.next_turn(self.sketches, self.market, cards_drawn)


def scene_of(view: View) -> Scene:
    sketches = tuple(map(sketch_of, view.restaurants))
    return Scene(view.edition == "full", sketches, view.market, view.turn, view.pile, view.last_turns)


def lead(worths: Worths, seat: Seat) -> float:
    """Over the average rival."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)
