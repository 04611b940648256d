"""The whole table as a search sees it, and what it is worth to each player."""

from math import ceil
from typing import TypeAlias

from engine.da_luigi.bots.outline import Outline, outline_of
from engine.da_luigi.bots.taste import SCORE_ONLY, Taste, worth
from engine.da_luigi.state import Market
from engine.da_luigi.view import View
from engine.seats import left_of
from engine.values import Seat, Value, with_item
from scripts.review.released.weights import EXPERIENCE

Worths: TypeAlias = tuple[float, ...]  # by seat


class Position(Value, frozen=True):
    full: bool  # the edition
    outlines: tuple[Outline, ...]
    market: Market
    turn: Seat
    pile: int
    last_turns: int | None

    @property
    def seats(self) -> int:
        return len(self.outlines)

    def taste(self, seat: Seat) -> Taste:
        """Waiting guests count for less as the end comes near."""
        if self.last_turns is not None and (seat - self.turn) % self.seats >= self.last_turns:
            return SCORE_ONLY
        stages = EXPERIENCE["full" if self.full else "basic"]
        welcomes_left = ceil(self.pile / (self.seats + 1))
        return stages[min(welcomes_left, len(stages) - 1)]

    def worths(self) -> Worths:
        return tuple(
            worth(self.taste(seat), outline) + (self.taste(seat).tempo if seat == self.turn else 0)
            for seat, outline in enumerate(self.outlines)
        )

    def next_turn(self, outlines: tuple[Outline, ...], market: Market, cards_drawn: int = 0) -> "Position":
        pile = max(0, self.pile - cards_drawn)
        if self.last_turns is not None:
            last_turns: int | None = self.last_turns - 1
        else:
            last_turns = None if pile else self.seats
        return Position(self.full, outlines, market, left_of(self.turn, self.seats), pile, last_turns)

    def shopped(self, outline: Outline, market: Market) -> "Position":
        """The next player's turn, after a serve turn that leaves this restaurant and this market."""
        return self.next_turn(with_item(self.outlines, self.turn, outline), market)

    def passed(self, cards_drawn: int = 0) -> "Position":
        """The next player's turn, with the restaurants and the market as they are."""
        return self.next_turn(self.outlines, self.market, cards_drawn)


def position_of(view: View) -> Position:
    outlines = tuple(map(outline_of, view.restaurants))
    return Position(view.edition == "full", outlines, view.market, view.turn, view.pile, view.last_turns)


def lead(worths: Worths, seat: Seat) -> float:
    """Over the average rival."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)
