"""Remembers what macros have drawn, within one budget for all of them."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from typing import Any

BUDGET = 40_000  # drawings
BRIEFLY = 16

_CHECK_EVERY = 1024


class FragmentCache:
    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self._caches: list[Any] = []
        self._drawn = count(1)

    def remembering(self, draw: Callable[..., object], *, briefly: bool) -> Callable[..., object]:
        """A plain cache for each macro: keeping an order of last use would cost more than the look-up."""
        if briefly:
            return lru_cache(BRIEFLY)(draw)

        @cache
        def recall(*args: object, **kwargs: object) -> object:
            if next(self._drawn) % _CHECK_EVERY == 0:
                self._keep_to_budget()
            return draw(*args, **kwargs)

        self._caches.append(recall)
        return recall

    def _keep_to_budget(self) -> None:
        """The fullest go first: theirs are the arguments that recur least."""
        by_size = sorted(self._caches, key=_size)
        while sum(map(_size, by_size)) > self._budget:
            by_size.pop().cache_clear()


def _size(cached: Any) -> int:
    size: int = cached.cache_info().currsize
    return size
