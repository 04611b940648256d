"""Remembers what macros have drawn, for all tables and languages, within a budget of bytes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from sys import getsizeof
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache

BUDGET = 32 << 20
BRIEF_BUDGET = 1 << 20  # for macros marked `briefly`, so that they push nothing else out

_NO_TABLE = ""
_OVERHEAD = 450  # bytes that an entry takes in the cache's own dictionaries


class _Entry(NamedTuple):
    fragment: object
    size: int
    table: str


class _Entries(LRUCache[Hashable, _Entry]):
    """Knows which table each entry was drawn for."""

    def __init__(self, budget: int) -> None:
        super().__init__(budget, getsizeof=lambda entry: entry.size)
        self._keys_by_table: defaultdict[str, set[Hashable]] = defaultdict(set)

    def add(self, key: Hashable, entry: _Entry) -> None:
        if entry.size <= self.maxsize:
            self[key] = entry
            self._keys_by_table[entry.table].add(key)

    def popitem(self) -> tuple[Hashable, _Entry]:
        """cachetools calls this to make room."""
        key, entry = super().popitem()
        self._keys_by_table[entry.table].discard(key)
        return key, entry

    def forget(self, table: str) -> None:
        for key in self._keys_by_table.pop(table, ()):
            del self[key]


class FragmentCache:
    def __init__(self, budget: int = BUDGET, brief_budget: int = BRIEF_BUDGET) -> None:
        self._table = _NO_TABLE  # the code of the table that is being drawn
        self._lasting, self._brief = _Entries(budget), _Entries(brief_budget)
        self._encode = msgspec.msgpack.Encoder(enc_hook=self._set_aside).encode
        self._unencoded: list[object] = []

    @property
    def size(self) -> int:
        """In bytes."""
        return int(self._lasting.currsize + self._brief.currsize)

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
            try:
                return entries[key].fragment
            except KeyError:
                pass
            fragment = draw(*args, **kwargs)
            # msgspec may allocate half as much again as it fills.
            size = getsizeof(fragment) + getsizeof(key) + len(encoded) * 3 // 2 + _OVERHEAD
            entries.add(key, _Entry(fragment, size, self._table))
            return fragment

        return remembered

    @contextmanager
    def drawing_for(self, table: str) -> Iterator[None]:
        """What is drawn in this block, which must not await, is forgotten with that table."""
        self._table = table
        try:
            yield
        finally:
            self._table = _NO_TABLE

    def forget(self, table: str) -> None:
        """Drop all that may hold this table's names or chat, which includes pages such as the home page."""
        for entries in (self._lasting, self._brief):
            entries.forget(table)
            entries.forget(_NO_TABLE)

    def _set_aside(self, value: object) -> Any:
        """What MessagePack has no form for, such as `Markup`, goes into the key as it is, with its type."""
        self._unencoded += (type(value), value)
        return msgspec.msgpack.Ext(0, b"")
