"""A log as far as it has been read: the table that it gives, and the ids that were sent with its entries."""

from collections.abc import Generator, Iterable

from app.tables import entries
from app.tables.commands.base import SYSTEM
from app.tables.entries import Entry
from app.tables.table import MemberId, Table


class FoldedLog:
    def __init__(self, code: str, table: Table, seq: int = 1) -> None:
        self.code = code
        self.table = table
        self.seq = seq
        self.receipts: dict[tuple[MemberId, str], str | None] = {}  # a hash of what was sent under each id

    def add(self, entry: Entry, after: Table) -> None:
        """Take the next entry, with the table that it gives."""
        if entry.id is not None:
            newcomer = len(after.members) > len(self.table.members) and entry.by == SYSTEM
            self.receipts[after.members[-1].id if newcomer else entry.by, entry.id] = entry.digest
        self.table = after
        self.seq += 1

    def reading(self, rows: Iterable[tuple[int, str]]) -> Generator[None, None, None]:
        """Fold those of these entries that are new, and yield after each. Raises at an unreadable one."""
        for seq, body in rows:
            if seq == self.seq + 1:
                entry = entries.decode(body)
                self.add(entry, entries.fold(self.table, entry))
                yield
