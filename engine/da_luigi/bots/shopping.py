"""The best way through a serve turn, for a given taste."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
from typing import TypeAlias

from msgspec.structs import replace

from engine.da_luigi.actions import AnyAction, Buy, Discard, Push, Serve, Swap
from engine.da_luigi.bots.outline import Outline, cashed_in, given, moved, outline_of, servings, stocked
from engine.da_luigi.bots.taste import Taste, worth
from engine.da_luigi.components import ANY_CUBES, SUPPLY, TWO_DESSERTS, Cubes, clocks_of
from engine.da_luigi.legal import legal, on_sale
from engine.da_luigi.orders import affordable_swaps
from engine.da_luigi.state import Market
from engine.da_luigi.strip import payments, shifted
from engine.da_luigi.view import View
from engine.values import without

Ending: TypeAlias = tuple[float, Outline]  # the restaurant after the turn, and its worth

GOOD_ENDINGS = 12

by_worth = itemgetter(0)


def purchases(taste: Taste, outline: Outline, market: Market, swaps: bool) -> dict[Buy, Ending]:
    if not outline.orders:
        return {}
    return {
        buy: best_ending(taste, stocked(outline, cubes), clocks_of(buy.row), swaps)
        for buy, cubes in on_sale(market).items()
    }


@lru_cache(maxsize=4096)
def best_ending(taste: Taste, outline: Outline, clocks: int, swaps: bool) -> Ending:
    """The best way to pay and to serve. Then it swaps while that helps."""
    best = max(_endings(taste, outline, clocks), key=by_worth)
    return _with_swaps(taste, best) if swaps else best


def good_endings(taste: Taste, outline: Outline, clocks: int, swaps: bool) -> list[Outline]:
    """The best few, with their swaps and without, for someone who has more to go by than a taste."""
    endings = nlargest(GOOD_ENDINGS, dict.fromkeys(_endings(taste, outline, clocks)), key=by_worth)
    if swaps:
        endings = [*(_with_swaps(taste, ending) for ending in endings), *endings]
    return list(dict.fromkeys(after for _, after in endings))


def _endings(taste: Taste, outline: Outline, clocks: int) -> Iterator[Ending]:
    """Every way to pay the clocks, with every way to serve."""
    for places in payments(outline.places, clocks):
        paid = moved(outline, places)
        ways, store = servings(paid.orders, paid.store)
        for orders in ways:
            served = cashed_in(paid.places, orders, store, paid.gained)
            yield worth(taste, served), served


def _with_swaps(taste: Taste, ending: Ending) -> Ending:
    outline = ending[1]
    if not affordable_swaps(outline.store):
        return ending
    pay = _cheapest_price(outline.store)
    swapped = [
        given(outline, minutes, good, pay)
        for minutes, (_, missing) in zip(outline.places, outline.orders, strict=True)
        for good in missing
    ]
    best = max([ending, *((worth(taste, after), after) for after in swapped)], key=by_worth)
    return ending if best is ending else _with_swaps(taste, best)


def _cheapest_price(store: Cubes) -> Cubes:
    if store.count("dessert") >= len(TWO_DESSERTS):
        return TWO_DESSERTS
    return tuple(sorted(_spare_first(store)[:ANY_CUBES]))


def _spare_first(store: Cubes) -> Cubes:
    """Duplicates are the easiest to part with, and rare goods the hardest."""
    ranked = sorted((-store[:index].count(good), -SUPPLY[good], good) for index, good in enumerate(store))
    return tuple(good for _, _, good in ranked)


def steps(view: View) -> list[AnyAction]:
    """For a turn that is under way: the steps that are worth a thought."""
    store = view.active.cubes
    if view.phase == "discard":
        return [Discard(_spare_first(store)[0])]
    price = _cheapest_price(store)
    return [step for step in legal(view) if not isinstance(step, Swap) or step.pay == price]


def step_endings(taste: Taste, view: View) -> dict[AnyAction, Ending]:
    """How the turn ends best after each of them."""
    return {step: best_ending(taste, *after_step(view, step)) for step in steps(view)}


def after_step(view: View, step: AnyAction) -> tuple[Outline, int, bool]:
    """The restaurant, the clocks that are still to pay, and whether swaps may follow."""
    outline, swaps = outline_of(view.active), view.edition == "full"
    match step:
        case Buy(row, stall):
            return stocked(outline, view.market[row - 1][stall - 1]), clocks_of(row), swaps
        case Push(minutes):
            return moved(outline, shifted(outline.places, minutes)), view.clocks - 1, swaps
        case Serve(good, minutes):
            return given(outline, minutes, good, (good,)), 0, swaps
        case Swap(pay, good, minutes):
            return given(outline, minutes, good, pay), 0, swaps
        case Discard(good):
            outline = replace(outline, store=without(outline.store, good))
    return outline, 0, False
