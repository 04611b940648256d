"""Remembers what macros have drawn, for all tables and languages, within a budget of bytes."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from sys import getsizeof
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

T = TypeVar("T")

BUDGET = 32 << 20
BRIEF_BUDGET = 1 << 20  # for macros marked `briefly`, so that they push nothing else out

NO_TABLE = ""
_OVERHEAD = 450  # bytes that an entry takes in the cache's own dictionaries


class ByIdentity(Generic[T]):
    """Keeps something large and unchanging, such as a game with its cards, from being copied into keys."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)


class _Entry(NamedTuple):
    fragment: object
    size: int
    table: str


class _Entries:
    """Drops what was used longest ago. A move asks some sixty times, so `by_key` is read directly."""

    def __init__(self, budget: int) -> None:
        self.by_key: OrderedDict[Hashable, _Entry] = OrderedDict()
        self.size = 0
        self._budget = budget
        self._keys_by_table: defaultdict[str, set[Hashable]] = defaultdict(set)

    def add(self, key: Hashable, entry: _Entry) -> None:
        self.by_key[key] = entry
        self.size += entry.size
        self._keys_by_table[entry.table].add(key)
        while self.size > self._budget:
            key, entry = self.by_key.popitem(last=False)
            self.size -= entry.size
            self._keys_by_table[entry.table].discard(key)

    def forget(self, table: str) -> None:
        for key in self._keys_by_table.pop(table, ()):
            self.size -= self.by_key.pop(key).size


class FragmentCache:
    def __init__(self, budget: int = BUDGET, brief_budget: int = BRIEF_BUDGET) -> None:
        self.table = NO_TABLE  # the code of the table being drawn, with which new entries are forgotten
        self._lasting, self._brief = _Entries(budget), _Entries(brief_budget)
        self._encode = msgspec.msgpack.Encoder(enc_hook=self._set_aside).encode
        self._unencoded: list[object] = []

    @property
    def size(self) -> int:
        """In bytes."""
        return self._lasting.size + self._brief.size

    def remembering(self, draw: Callable[..., object], *, briefly: bool) -> Callable[..., object]:
        """`draw`, run only for arguments that the cache does not hold.

        The key is the arguments as MessagePack. Unlike `==`, that tells `True` from `1` and markup from
        text at any depth. It also has a known size, and keeps no table's state alive.
        """
        entries = self._brief if briefly else self._lasting

        def remembered(*args: object, **kwargs: object) -> object:
            self._unencoded.clear()
            encoded = self._encode((args, kwargs))
            key = (draw, encoded, *self._unencoded)
            if (entry := entries.by_key.get(key)) is not None:
                entries.by_key.move_to_end(key)
                return entry.fragment
            fragment = draw(*args, **kwargs)
            # msgspec may allocate half as much again as it fills.
            size = getsizeof(fragment) + getsizeof(key) + len(encoded) * 3 // 2 + _OVERHEAD
            entries.add(key, _Entry(fragment, size, self.table))
            return fragment

        return remembered

    def forget(self, table: str) -> None:
        """Drop all that may hold this table's names or chat, which includes pages such as the home page."""
        for entries in (self._lasting, self._brief):
            entries.forget(table)
            entries.forget(NO_TABLE)

    def _set_aside(self, value: object) -> Any:
        """What MessagePack has no form for, such as `Markup`, goes into the key as it is, with its type."""
        self._unencoded += (type(value), value)
        return msgspec.msgpack.Ext(0, b"")
