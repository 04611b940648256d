"""What a challenge or a Garçon card is likely to cost, in cents."""

from math import prod

from engine.garcon.bots.memory import MEMORIES, Memory
from engine.garcon.menu import Menu
from engine.garcon.view import View
from engine.values import Value

TYPICAL = MEMORIES["normal"]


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
    return challenge_gain(view.menu, challenge_forecast(view, each), view.tray.count, view.seats - 1) > 0


def challenge_gain(menu: Menu, likely: Forecast, cards: int, opponents: int) -> float:
    """How far a challenger moves ahead of the average opponent."""
    return likely.unnamed * menu.average / opponents - likely.all_named * _dearest_of(menu, cards)


def solo_gain(menu: Menu, cards: int, forgotten: int, opponents: int) -> float:
    """The same for a solo reciter."""
    return -_dearest_of(menu, forgotten) if forgotten else cards * menu.average / opponents


def _dearest_of(menu: Menu, cards: int) -> float:
    """The likely price of the dearest of so many unknown cards."""
    return menu.cheapest + (menu.dearest - menu.cheapest) * cards / (cards + 1)
