"""Remembers what macros have drawn, within one budget for all of them."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from typing import Any
from weakref import WeakSet

BUDGET = 40_000  # drawings
BRIEFLY = 16

_CHECK_EVERY = 1024

_caches: WeakSet[Any] = WeakSet()
_drawn = count(1)


def remembered(draw: Callable[..., object], *, briefly: bool) -> Callable[..., object]:
    """A plain cache for each macro: keeping an order of last use would cost more than the look-up."""
    if briefly:
        return lru_cache(BRIEFLY)(draw)

    @cache
    def recall(*args: object, **kwargs: object) -> object:
        if next(_drawn) % _CHECK_EVERY == 0:
            _keep_to_budget()
        return draw(*args, **kwargs)

    _caches.add(recall)
    return recall


def _keep_to_budget() -> None:
    """The fullest go first: theirs are the arguments that recur least."""
    by_size = sorted(_caches, key=lambda cached: cached.cache_info().currsize)
    size = sum(cached.cache_info().currsize for cached in by_size)
    while size > BUDGET:
        fullest = by_size.pop()
        size -= fullest.cache_info().currsize
        fullest.cache_clear()
