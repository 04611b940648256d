"""The best way through a serve turn, for a given taste."""

from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from engine.da_luigi.actions import AnyAction, Buy, Discard, Push, Serve, Swap
from engine.da_luigi.bots.sketch import Sketch, cashed_in, given, moved, servings, stocked
from engine.da_luigi.bots.taste import Taste, worth
from engine.da_luigi.components import ANY_CUBES, SUPPLY, TWO_DESSERTS, Cubes, clocks_of
from engine.da_luigi.legal import on_sale
from engine.da_luigi.service import affordable_swaps
from engine.da_luigi.state import Market
from engine.da_luigi.strip import payments, shifted
from engine.da_luigi.view import View
from engine.values import without

Ending: TypeAlias = tuple[float, Sketch]  # the restaurant after the turn, and its worth

by_worth = itemgetter(0)


def purchases(taste: Taste, sketch: Sketch, market: Market, swaps: bool) -> dict[Buy, Ending]:
    if not sketch.orders:
        return {}
    return {
        buy: best_ending(taste, stocked(sketch, cubes), clocks_of(buy.row), swaps)
        for buy, cubes in on_sale(market).items()
    }


@lru_cache(maxsize=4096)
def best_ending(taste: Taste, sketch: Sketch, clocks: int, swaps: bool) -> Ending:
    """Try every way to pay the clocks with every way to serve, then swap while that helps."""
    endings = []
    for places in payments(sketch.places, clocks):
        paid = moved(sketch, places)
        ways, store = servings(paid.orders, paid.store)
        for orders in ways:
            served = cashed_in(paid.places, orders, store, paid.gained)
            endings.append((worth(taste, served), served))
    best = max(endings, key=by_worth)
    return _with_swaps(taste, best) if swaps else best


def _with_swaps(taste: Taste, ending: Ending) -> Ending:
    sketch = ending[1]
    if not affordable_swaps(sketch.store):
        return ending
    pay = _cheapest_price(sketch.store)
    swapped = [
        given(sketch, minutes, good, pay)
        for minutes, (_, missing) in zip(sketch.places, sketch.orders, strict=True)
        for good in missing
    ]
    best = max([ending, *((worth(taste, after), after) for after in swapped)], key=by_worth)
    return ending if best is ending else _with_swaps(taste, best)


def _cheapest_price(store: Cubes) -> Cubes:
    """Two desserts if possible. Else duplicates go first, and rare goods last."""
    if store.count("dessert") >= len(TWO_DESSERTS):
        return TWO_DESSERTS
    ranked = sorted((-store[:index].count(good), -SUPPLY[good], good) for index, good in enumerate(store))
    return tuple(good for _, _, good in ranked[:ANY_CUBES])


def step_worth(taste: Taste, sketch: Sketch, view: View, step: AnyAction) -> float:
    """How well a serve turn that is under way can end after this step."""
    swaps = view.edition == "full"
    match step:
        case Push(minutes):
            pushed = moved(sketch, shifted(sketch.places, minutes))
            return best_ending(taste, pushed, view.clocks - 1, swaps)[0]
        case Serve(good, minutes):
            return best_ending(taste, given(sketch, minutes, good, (good,)), 0, swaps)[0]
        case Swap(pay, good, minutes):
            return best_ending(taste, given(sketch, minutes, good, pay), 0, swaps)[0] + _spread(sketch, pay)
        case Discard(good):
            lighter = Sketch(sketch.places, sketch.orders, without(sketch.store, good))
            return worth(taste, lighter) + _spread(sketch, (good,))
        case _:
            return worth(taste, sketch)


def _spread(sketch: Sketch, spent: Cubes) -> float:
    """Breaks ties in favour of spending what the store has most of."""
    return sum(map(sketch.store.count, spent)) / 10_000
