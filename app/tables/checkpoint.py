"""A table between two games, stored so that loading need not fold the games before.

The log stays the truth. A checkpoint is used only by a release whose `Table` has the same shape. Any
other folds the log again and stores its own.
"""

import zlib
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import asdict, fields, replace

from app.tables import progress
from app.tables.table import Table
from engine import registry
from engine.values import Value

_Version = tuple[str, int]  # a game's id and its rules
_EMPTY_BETWEEN_GAMES = ("match", "record", "before_moves", "advice", "premoves", "plans")
_STORED_AS: dict[str, Any] = {
    "game": _Version,
    "earlier_options": list[tuple[_Version, dict[str, str | int]]],
}
_FIELDS = {
    field.name: _STORED_AS.get(field.name, field.type)
    for field in fields(Table)
    if field.name not in _EMPTY_BETWEEN_GAMES
}
_Stored = msgspec.defstruct("Stored", [("evening_seq", int), *_FIELDS.items()])

FORMAT = blake2b(
    msgspec.json.encode(msgspec.json.schema(_Stored), order="deterministic"), digest_size=8
).hexdigest()


class Checkpoint(Value, frozen=True):
    """The table after entry `seq`, as far as the next one, which starts a game, depends on it."""

    seq: int
    evening_seq: int
    table: Table

    @classmethod
    def of(cls, table: Table, seq: int, evening_seq: int) -> "Checkpoint":
        return cls(seq, evening_seq, replace(progress.clear(table), record=None))

    def encode(self) -> bytes:
        """Raises `ValueError` if the table would not come back as it is."""
        table = self.table
        values = {name: getattr(table, name) for name in _FIELDS} | {
            "game": (table.game.id, table.game.rules),
            "earlier_options": list(table.earlier_options.items()),
        }
        body = zlib.compress(msgspec.json.encode(_Stored(self.evening_seq, **values)))
        if decode(body)[0] != table:
            raise ValueError("the table has a field that a checkpoint cannot hold")
        return body


def decode(body: bytes) -> tuple[Table, int]:
    """The table, and the entry at which its evening began."""
    values = asdict(msgspec.json.decode(zlib.decompress(body), type=_Stored))
    evening_seq = values.pop("evening_seq")
    values |= {"game": registry.version(*values["game"]), "earlier_options": dict(values["earlier_options"])}
    return Table(**values), evening_seq
