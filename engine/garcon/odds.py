"""What a challenge or a Garçon card is likely to cost, in cents."""

from functools import lru_cache
from math import prod

from engine.garcon.memory import MEMORIES, Memory
from engine.garcon.menu import AVERAGE_PRICE, PRICE
from engine.garcon.view import View
from engine.values import Value

TYPICAL = MEMORIES["normal"]
_CHEAPEST, _DEAREST = min(PRICE.values()), max(PRICE.values())


class Forecast(Value, frozen=True):
    """How a recital is likely to go."""

    all_named: float  # the chance of it
    unnamed: float  # how many cards, on average


@lru_cache(maxsize=4096)
def forecast(team: tuple[Memory, ...], cards: int, seconds: int) -> Forecast:
    time_for = int(sum(seconds / member.pace for member in team))
    named = [
        1 - prod(1 - member.recall(depth) for member in team) if depth < time_for else 0
        for depth in range(cards)
    ]
    return Forecast(prod(named), cards - sum(named))


def challenge_forecast(view: View, each: Memory) -> Forecast:
    """For a challenge now, if each opponent has this memory."""
    return forecast((each,) * (view.seats - 1), view.tray.count, view.options.hourglass_seconds)


def challenge_pays(view: View, each: Memory) -> bool:
    return challenge_gain(challenge_forecast(view, each), view.tray.count, view.seats - 1) > 0


def challenge_gain(likely: Forecast, cards: int, opponents: int) -> float:
    """How far a challenger moves ahead of the average opponent."""
    return likely.unnamed * AVERAGE_PRICE / opponents - likely.all_named * _dearest_of(cards)


def solo_gain(likely: Forecast, cards: int, opponents: int, *, doomed: bool) -> float:
    """The same for a solo reciter, who is `doomed` if they know that they have forgotten a card."""
    success = 0 if doomed else likely.all_named
    return success * cards * AVERAGE_PRICE / opponents - (1 - success) * _dearest_of(max(1, likely.unnamed))


def _dearest_of(cards: float) -> float:
    """The likely price of the dearest of so many unknown cards."""
    return _CHEAPEST + (_DEAREST - _CHEAPEST) * cards / (cards + 1)
