"""Keeps what is derived from the logs in step with them: summaries, history, checkpoints."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from app.rooms.fault_log import FaultLog
from app.rooms.releases import Releases
from app.store.archive import CheckpointRow, GameRow
from app.store.database import Conflict, Unavailable
from app.store.store import Store
from app.store.summaries import SummaryRow
from app.tables import checkpoint, summary
from app.tables.checkpoint import Checkpoint
from app.tables.folded_log import FoldedLog
from app.tables.summary import Summary
from app.tables.table import Table

REST_SECONDS = 0.4  # between two writes, so that a busy server stores many moves' summaries as one


class Change(NamedTuple):
    before: Summary | None  # None for a new table, and for one from before there were summaries
    after: Summary
    table: Table  # of which `after` was made


# It runs before the new summaries are stored, and so runs again if it or the server fails first. It may run
# for the same change on several servers, and states that lasted only a moment may be left out.
Hook: TypeAlias = Callable[[Sequence[Change]], Awaitable[None]]


class Summarizer:
    """No move waits for it."""

    def __init__(self, store: Store, releases: Releases, faults: FaultLog) -> None:
        self.hooks: list[Hook] = []
        self._store = store
        self._releases = releases
        self._faults = faults
        self._waiting: dict[str, FoldedLog] = {}
        self._wake = asyncio.Event()

    def renew(self, log: FoldedLog) -> None:
        """Have this table's summary stored soon, if it has changed."""
        waiting = self._waiting.get(log.code)
        if waiting is None or waiting.seq <= log.seq:
            self._waiting[log.code] = log
        self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            batch, self._waiting = self._waiting, {}
            try:
                await self._save(batch)
            except (Unavailable, Conflict):  # a conflict is a table that has just been deleted
                for log in batch.values():
                    self.renew(log)
            await asyncio.sleep(REST_SECONDS)

    async def save_history(self, log: FoldedLog, after_seq: int = 0) -> None:
        """Store the games that ended after this entry, and then the checkpoints that would skip them."""
        games, checkpoints = list(log.new_games), list(log.new_checkpoints)
        await self._store.archive.add_games(
            [
                GameRow(log.code, game.number, game.seq, game.encode())
                for game in games
                if game.seq > after_seq
            ]
        )
        rows = await self._checkpoint_rows(log.code, checkpoints)
        await self._store.archive.add_checkpoints(rows, keep_other_formats=self._releases.mixed)
        if games:
            log.new_games = [game for game in log.new_games if game.seq > games[-1].seq]
        if checkpoints:
            log.new_checkpoints = [each for each in log.new_checkpoints if each.seq > checkpoints[-1].seq]

    async def _save(self, logs: Mapping[str, FoldedLog]) -> None:
        """The summary is stored last: while it is behind, the sweeper sees to it that all is done again."""
        changes = []
        for code, stored in (await self._store.summaries.read(list(logs))).items():
            log, stored_seq = logs[code], stored.seq or 0
            before, after, table = summary.decode(stored.body), self._summarize(log), log.table
            await self.save_history(log, after_seq=stored_seq)
            if after is not None and after != before and after.seq >= stored_seq:
                changes.append(Change(before, after, table))
        if changes:
            for hook in self.hooks:
                await self._tell(hook, changes)
            await self._store.summaries.write([_row(change.after) for change in changes])
            self._store.activity.note()  # a resting server must look again at what is due

    async def _checkpoint_rows(self, code: str, checkpoints: Sequence[Checkpoint]) -> list[CheckpointRow]:
        rows = []
        for each in checkpoints:
            try:
                body = each.encode()
            except Exception as error:
                self._faults.report(code, "A checkpoint cannot be made", error)
            else:
                rows.append(CheckpointRow(code, each.seq, each.table.history.count, checkpoint.FORMAT, body))
            await asyncio.sleep(0)
        return rows

    def _summarize(self, log: FoldedLog) -> Summary | None:
        try:
            return summary.summarize(log)
        except Exception as error:
            self._faults.report(log.code, "The summary cannot be made", error)
            return None

    async def _tell(self, hook: Hook, changes: Sequence[Change]) -> None:
        """A fault in a hook must not hold up the summaries, on which bots and deadlines depend."""
        try:
            await hook(changes)
        except (Unavailable, Conflict):
            raise
        except Exception as error:
            self._faults.report(changes[0].after.code, "A hook of the summaries failed", error)


def _row(made: Summary) -> SummaryRow:
    return SummaryRow(made.code, made.seq, made.due, made.deadline, summary.encode(made))
