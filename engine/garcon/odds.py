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


def typical_forecast(view: View) -> Forecast:
    """For a challenge now, against players of whom nothing is known."""
    return forecast((TYPICAL,) * (view.seats - 1), view.tray.count, view.options.hourglass_seconds)


def dearest_of(cards: float) -> float:
    """The likely price of the dearest of so many unknown cards."""
    return _CHEAPEST + (_DEAREST - _CHEAPEST) * cards / (cards + 1)


def challenge_gain(likely: Forecast, cards: int, opponents: int) -> float:
    """How far a challenger moves ahead of the average opponent."""
    return likely.unnamed * AVERAGE_PRICE / opponents - likely.all_named * dearest_of(cards)


def challenge_pays(view: View) -> bool:
    return challenge_gain(typical_forecast(view), view.tray.count, view.seats - 1) > 0
