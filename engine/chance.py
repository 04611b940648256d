"""Seeded shuffles and draws.

Stored games replay through this generator, so its output must never change. That rules out `random`,
whose shuffle may differ between Python versions.
"""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import count
from struct import unpack
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**32


class Chance:
    """A stream of draws, fixed by a seed and by what they are for: `Chance(seed, "deck", round)`.

    A state keeps only the seed, and opens a stream with a new purpose for each shuffle.
    """

    def __init__(self, seed: str, *purpose: str | int) -> None:
        self._words = _words(seed.encode(), "/".join(map(str, purpose)))

    def below(self, bound: int) -> int:
        fair = _SPAN - _SPAN % bound
        while (word := next(self._words)) >= fair:
            pass
        return word % bound

    def fraction(self) -> float:
        return next(self._words) / _SPAN

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Never pass a set: its order differs between processes."""
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile)

    def seed(self) -> str:
        return "".join(f"{next(self._words):08x}" for _ in range(4))


def _words(key: bytes, purpose: str) -> Iterator[int]:
    for block in count():
        yield from unpack("<16I", blake2b(f"{purpose}#{block}".encode(), key=key).digest())
