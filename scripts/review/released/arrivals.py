"""What a welcome is worth, when each card must be seated before the next is seen."""

from functools import lru_cache
from operator import add

from msgspec.structs import replace

from engine.da_luigi.bots.outline import Outline, seated
from engine.da_luigi.bots.taste import Taste, worth
from engine.da_luigi.cards import CARDS
from engine.da_luigi.welcoming import shares_of, with_room
from engine.values import Seat, with_item
from scripts.review.released.position import Position, Worths, lead


def welcome_worths(position: Position, cards: tuple[str, ...]) -> Worths:
    """What to expect if the player whose turn it is welcomes."""
    shares = shares_of(position.turn, position.seats)
    draws = min(position.pile, sum(shares))
    return Arrivals(position.passed(draws), position.turn, cards).worths(shares, draws)


def welcomed(position: Position, cards: tuple[str, ...], pile: tuple[str, ...]) -> Position:
    """The next turn, after a welcome from this pile by a player who expects any of `cards`."""
    shares = shares_of(position.turn, position.seats)
    draws = min(position.pile, sum(shares))
    after = position.passed(draws)
    for drawn, card in enumerate(pile[:draws], start=1):
        seat, after = best_seat(after, position.turn, cards, card, shares, draws - drawn)
        shares = with_item(shares, seat, shares[seat] - 1)
    return after


class Arrivals:
    """A welcome under way. `after` is the turn that follows it, with the restaurants as they are so far.

    It takes each of `cards` as equally likely, and two newcomers as not getting in each other's way.
    """

    def __init__(self, after: Position, host: Seat, cards: tuple[str, ...]) -> None:
        self._after = after
        self._weights = [1 if seat == host else -1 / (after.seats - 1) for seat in range(after.seats)]
        self._cards = cards
        self._known: dict[tuple[int, ...], Worths] = {}

    def worths(self, shares: tuple[int, ...], draws: int) -> Worths:
        """What to expect once `draws` more cards have been seated within these shares."""
        return tuple(map(add, self._after.worths(), self._to_come(shares, draws)))

    def _to_come(self, shares: tuple[int, ...], draws: int) -> Worths:
        if not draws:
            return (0.0,) * len(shares)
        if shares not in self._known:
            self._known[shares] = self._next_card(shares, draws)
        return self._known[shares]

    def _next_card(self, shares: tuple[int, ...], draws: int) -> Worths:
        after, weights, count = self._after, self._weights, len(self._cards)
        later, options = {}, []
        for seat in with_room(shares):
            later[seat] = self._to_come(with_item(shares, seat, shares[seat] - 1), draws - 1)
            rest = sum(weight * gain for weight, gain in zip(weights, later[seat], strict=True))
            gains = _gains(after.taste(seat), after.outlines[seat], self._cards, after.full)
            options.append([(rest + weights[seat] * gain, seat, gain) for gain in gains])
        expected, times_chosen = [0.0] * len(shares), dict.fromkeys(later, 0)
        for _, seat, gain in map(max, zip(*options, strict=True)):
            expected[seat] += gain / count
            times_chosen[seat] += 1
        for seat, times in times_chosen.items():
            expected = [
                sofar + more * times / count for sofar, more in zip(expected, later[seat], strict=True)
            ]
        return tuple(expected)


@lru_cache(maxsize=1024)
def _gains(taste: Taste, outline: Outline, cards: tuple[str, ...], specials: bool) -> tuple[float, ...]:
    now = worth(taste, outline)
    return tuple(worth(taste, seated(outline, CARDS[card], specials)) - now for card in cards)


def best_seat(
    after: Position, host: Seat, cards: tuple[str, ...], card: str, shares: tuple[int, ...], draws: int
) -> tuple[Seat, Position]:
    """Where `card` should sit, with `draws` more to come, and the position with the guest there."""
    options = []
    for seat in with_room(shares):
        outline = seated(after.outlines[seat], CARDS[card], after.full)
        position = replace(after, outlines=with_item(after.outlines, seat, outline))
        worths = Arrivals(position, host, cards).worths(with_item(shares, seat, shares[seat] - 1), draws)
        options.append((lead(worths, host), seat, position))
    return max(options)[1:]
