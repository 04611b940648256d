"""A log as far as it has been read: the table that it gives, and what else is derived from it on the way."""

from collections.abc import Generator, Iterable

from app.tables import entries
from app.tables.checkpoint import Checkpoint
from app.tables.commands.base import SYSTEM
from app.tables.commands.hosting import Start
from app.tables.entries import Entry
from app.tables.finished_game import FinishedGame
from app.tables.members import MemberId
from app.tables.table import Table

ENTRIES_BETWEEN_CHECKPOINTS = 50  # at least
IDS_KEPT = 5000  # a repeat is known in the present game, and this many entries before it


class FoldedLog:
    def __init__(self, code: str, table: Table, seq: int = 1, evening_seq: int = 0) -> None:
        self.code = code
        self.table = table
        self.seq = seq
        self.evening_seq = evening_seq  # the last entry before the present evening
        self.receipts: dict[tuple[MemberId, str], str | None] = {}  # a hash of what was sent under each id
        # Whoever stores these takes them out, games first.
        self.new_games: list[FinishedGame] = []
        self.new_checkpoints: list[Checkpoint] = []
        self._checkpoint_seq = seq

    def add(self, entry: Entry, after: Table) -> None:
        """Take the next entry, with the table that it gives."""
        if isinstance(entry.command, Start):
            self._before_game(after)
        if after.history.count > self.table.history.count:
            self.new_games.append(FinishedGame.just_ended(after, self.seq + 1))
        self.table = after
        self.seq += 1
        self._keep_receipt(entry)

    def reading(self, rows: Iterable[tuple[int, str]]) -> Generator[None, None, None]:
        """Fold those of these entries that are new, and yield after each. Raises at an unreadable one."""
        for seq, body in rows:
            if seq == self.seq + 1:
                entry = entries.decode(body)
                self.add(entry, entries.fold(self.table, entry))
                yield

    def recalling(self, bodies: Iterable[str]) -> Generator[None, None, None]:
        """Learn the ids of entries from before the checkpoint at which this began."""
        for body in bodies:
            self._keep_receipt(entries.decode(body))
            yield

    def evening_length(self, after: Table) -> int:
        """How many entries there are in the evening of the one that gives this table."""
        return self.seq - self.evening_seq if after.history.evening == self.table.history.evening else 0

    def _before_game(self, after: Table) -> None:
        if self.seq - self._checkpoint_seq >= ENTRIES_BETWEEN_CHECKPOINTS:
            self.new_checkpoints.append(Checkpoint.of(self.table, self.seq, self.evening_seq))
            self._checkpoint_seq = self.seq
            if len(self.receipts) > IDS_KEPT:
                self.receipts = dict(list(self.receipts.items())[-IDS_KEPT:])
        self.evening_seq = self.seq - self.evening_length(after)

    def _keep_receipt(self, entry: Entry) -> None:
        if entry.id is not None:
            # Someone who joins is no member yet when they send it.
            newcomer = self.table.keys.get(getattr(entry.command, "key", "")) if entry.by == SYSTEM else None
            self.receipts[entry.by if newcomer is None else newcomer, entry.id] = entry.digest
