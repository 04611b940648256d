"""What a challenge or a Garçon card is likely to cost, in cents."""

from math import prod

from engine.garcon.bots.memory import MEMORIES, Memory
from engine.garcon.menu import AVERAGE_PRICE, PRICE
from engine.garcon.view import View
from engine.values import Value

TYPICAL = MEMORIES["normal"]
_CHEAPEST, _DEAREST = min(PRICE.values()), max(PRICE.values())


class Forecast(Value, frozen=True):
    """How a recital is likely to go."""

    all_named: float  # the chance of it
    unnamed: float  # how many cards, on average


def challenge_forecast(view: View, each: Memory) -> Forecast:
    """For a challenge now, if each opponent has this memory."""
    team = view.seats - 1
    time_for = team * view.options.hourglass_seconds // each.pace
    named = [
        1 - (1 - each.recall(depth)) ** team if depth < time_for else 0 for depth in range(view.tray.count)
    ]
    return Forecast(prod(named), len(named) - sum(named))


def challenge_pays(view: View, each: Memory) -> bool:
    return challenge_gain(challenge_forecast(view, each), view.tray.count, view.seats - 1) > 0


def challenge_gain(likely: Forecast, cards: int, opponents: int) -> float:
    """How far a challenger moves ahead of the average opponent."""
    return likely.unnamed * AVERAGE_PRICE / opponents - likely.all_named * _dearest_of(cards)


def solo_gain(cards: int, forgotten: int, opponents: int) -> float:
    """The same for a solo reciter."""
    return -_dearest_of(forgotten) if forgotten else cards * AVERAGE_PRICE / opponents


def _dearest_of(cards: int) -> float:
    """The likely price of the dearest of so many unknown cards."""
    return _CHEAPEST + (_DEAREST - _CHEAPEST) * cards / (cards + 1)
