"""Which dish of a plain list a word misses by one slip (G28)."""

from collections import defaultdict
from collections.abc import Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.garcon.spelling import SHORTEST_WITH_A_SLIP, SHORTEST_WITH_A_SWAP

_Half = tuple[int, str, str]  # the length of a name, and its beginning or its end


class ListSlips:
    def __init__(self, dishes: Mapping[str, str]) -> None:
        """`dishes` has the dish of each bare spelling."""
        self._dishes = dishes
        self._is_alike: dict[str, bool] = {}
        # One slip leaves one half of a name as it is, so only a few names need be compared.
        self._by_half: dict[_Half, list[str]] = defaultdict(list)
        for name in dishes:
            if len(name) >= SHORTEST_WITH_A_SWAP and not any(map(str.isdigit, name)):
                for half in _halves(name, len(name)):
                    self._by_half[half].append(name)

    def meant(self, word: str) -> str | None:
        lengths = range(max(len(word) - 1, SHORTEST_WITH_A_SWAP), len(word) + 2)
        names = [name for it in lengths for half in _halves(word, it) for name in self._by_half.get(half, ())]
        for name in _within(1, word, names):
            if len(name) >= SHORTEST_WITH_A_SLIP or sorted(name) == sorted(word):
                return None if self.is_like_another(self._dishes[name]) else self._dishes[name]
        return None

    def is_like_another(self, dish: str) -> bool:
        """Whether a slip in one of its names could also be a slip in the name of another dish."""
        if dish not in self._is_alike:
            others = [name for name, its in self._dishes.items() if its != dish]
            own = (name for name, its in self._dishes.items() if its == dish)
            self._is_alike[dish] = any(
                _within(2, it, others) for it in own if len(it) >= SHORTEST_WITH_A_SWAP
            )
        return self._is_alike[dish]


def _halves(word: str, length: int) -> tuple[_Half, _Half]:
    """They leave out the middle, where two letters may have traded places."""
    half = (length - 1) // 2
    return (length, word[:half], ""), (length, "", word[-half:])


def _within(slips: int, word: str, names: list[str]) -> list[str]:
    found = process.extract(word, names, scorer=OSA.distance, score_cutoff=slips, limit=None) if names else []
    return [name for name, _, _ in found]
