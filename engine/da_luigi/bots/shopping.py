"""The best way through a serve turn, for a given taste."""

from functools import lru_cache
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
    """Try every way to pay the clocks with every way to serve, then swap while that helps."""
    endings = []
    for places in payments(outline.places, clocks):
        paid = moved(outline, places)
        ways, store = servings(paid.orders, paid.store)
        for orders in ways:
            served = cashed_in(paid.places, orders, store, paid.gained)
            endings.append((worth(taste, served), served))
    best = max(endings, key=by_worth)
    return _with_swaps(taste, best) if swaps else best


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


def step_endings(taste: Taste, view: View) -> dict[AnyAction, Ending]:
    """For a turn that is under way: how it ends best after each step that is worth a thought."""
    store = view.active.cubes
    steps = [Discard(_spare_first(store)[0])] if view.phase == "discard" else legal(view)
    price = _cheapest_price(store)
    return {
        step: step_ending(taste, view, step)
        for step in steps
        if not isinstance(step, Swap) or step.pay == price
    }


def step_ending(taste: Taste, view: View, step: AnyAction) -> Ending:
    outline, swaps = outline_of(view.active), view.edition == "full"
    match step:
        case Push(minutes):
            return best_ending(
                taste, moved(outline, shifted(outline.places, minutes)), view.clocks - 1, swaps
            )
        case Serve(good, minutes):
            return best_ending(taste, given(outline, minutes, good, (good,)), 0, swaps)
        case Swap(pay, good, minutes):
            return best_ending(taste, given(outline, minutes, good, pay), 0, swaps)
        case Discard(good):
            outline = replace(outline, store=without(outline.store, good))
    return worth(taste, outline), outline
