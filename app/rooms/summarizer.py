"""Keeps the stored summaries in step with the logs. No move waits for it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from app.rooms.fault_log import FaultLog
from app.store.database import Conflict, Unavailable
from app.store.store import Store
from app.store.summaries import SummaryRow
from app.tables import summary
from app.tables.folded_log import FoldedLog
from app.tables.summary import Summary
from app.tables.table import Table

_REST_SECONDS = 0.4  # between two writes, so that a busy server stores many moves' summaries as one


class Change(NamedTuple):
    before: Summary | None  # None for a new table, and for one from before there were summaries
    after: Summary
    table: Table  # of which `after` was made


# It runs before the new summaries are stored, and so runs again if it or the server fails first. It may run
# for the same change on several servers, and states that lasted only a moment may be left out.
Hook: TypeAlias = Callable[[Sequence[Change]], Awaitable[None]]


class Summarizer:
    def __init__(self, store: Store, faults: FaultLog) -> None:
        self.hooks: list[Hook] = []
        self._store = store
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
            await asyncio.sleep(_REST_SECONDS)

    async def _save(self, logs: Mapping[str, FoldedLog]) -> None:
        changes = []
        for code, stored in (await self._store.summaries.read(list(logs))).items():
            before, after = summary.decode(stored.body), self._summarize(logs[code])
            if after is not None and after != before and after.seq >= (stored.seq or 0):
                changes.append(Change(before, after, logs[code].table))
        if changes:
            for hook in self.hooks:
                await self._tell(hook, changes)
            rows = [
                SummaryRow(new.code, new.seq, new.due, new.deadline, summary.encode(new))
                for _, new, _ in changes
            ]
            await self._store.summaries.write(rows)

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
