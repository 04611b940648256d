"""One line of a table's history. It is stored as JSON: a field that is added later needs a default."""

import msgspec

from app.tables.table import Table
from engine.record import Signature
from engine.values import Result, Seat, Value


class FinishedGame(Value, frozen=True):
    number: int
    seq: int  # of the entry that ended it
    game: str
    seats: tuple[Signature, ...]
    result: Result
    practice: bool = False

    @classmethod
    def just_ended(cls, table: Table, seq: int) -> "FinishedGame":
        record = table.record
        assert record is not None
        assert record.match.result is not None
        return cls(table.history.count, seq, table.game.id, record.seats, record.match.result, table.practice)

    @property
    def seats_by_place(self) -> list[Seat]:
        return sorted(range(len(self.seats)), key=self.result.places.__getitem__)

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def decode(cls, body: str) -> "FinishedGame":
        return msgspec.json.decode(body, type=cls)
