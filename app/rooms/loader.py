"""Reads tables from the store: from their latest checkpoint, or else from their first entry."""

import asyncio
from collections.abc import AsyncIterator, Generator
from itertools import takewhile
from typing import TypeAlias

from cachetools import LRUCache, TTLCache

from app.background import shared
from app.rooms.fault_log import FaultLog
from app.rooms.outage import outage_as_refusal
from app.rooms.replays import Replays
from app.store.store import Store
from app.tables import checkpoint, entries, folded_log
from app.tables.commands.opening import ImportRecord
from app.tables.folded_log import FoldedLog
from app.tables.refusal import NotFound, Unsure, require
from engine.record import Record

Rows: TypeAlias = list[tuple[int, str]]

PAGE = 2000  # entries that are read at a time
_RECORDS_KEPT = 32
_FOLDED_KEPT, _FOLDED_SECONDS = 100, 60


class Loader:
    def __init__(self, store: Store, replays: Replays, faults: FaultLog) -> None:
        self._store = store
        self._replays = replays
        self._faults = faults
        self._folded: TTLCache[str, FoldedLog] = TTLCache(_FOLDED_KEPT, _FOLDED_SECONDS)
        self._records: LRUCache[tuple[str, int], asyncio.Future[Record]] = LRUCache(_RECORDS_KEPT)

    async def begin(self, code: str, before_game: int | None = None) -> tuple[FoldedLog, Rows]:
        """Where folding starts, and the first entries to fold. `pages` gives all of them."""
        log = await self._from_checkpoint(code, before_game)
        rows = await self._read(code, log.seq if log else 1)
        return log or await self._from_opening(code, rows[0][1]), rows

    async def pages(self, code: str, rows: Rows) -> AsyncIterator[Rows]:
        yield rows
        while len(rows) == PAGE:
            yield (rows := await self._read(code, rows[-1][0]))

    async def recall_ids(self, log: FoldedLog) -> None:
        """For a room that begins at a checkpoint, so that it knows a repeat of what came shortly before."""
        if log.seq > 1:
            first = max(log.seq - folded_log.IDS_KEPT, 1) + 1
            rows = await self._read(log.code, first, log.seq - first + 1)
            await self._paced(log, log.recalling(body for _, body in rows))

    async def fold(self, code: str) -> FoldedLog:
        """The whole log, with no room round it. Asking again soon folds only what has been added."""
        if log := self._folded.get(code):
            first = await self._read(code, log.seq)
        else:
            log, first = await self.begin(code)
            self._folded[code] = log
        async for rows in self.pages(code, first):
            await self._paced(log, log.reading(rows))
        return log

    async def record(self, code: str, number: int) -> Record:
        """Folds that one game, once for all who ask."""
        known = self._records.get((code, number))
        if known is None or (known.done() and (known.cancelled() or known.exception())):
            known = self._records[code, number] = shared(self._fold_record(code, number))
        return await asyncio.shield(known)

    async def _fold_record(self, code: str, number: int) -> Record:
        log, first = await self.begin(code, number)
        async for rows in self.pages(code, first):
            await self._paced(log, log.reading(takewhile(lambda _: log.table.history.count < number, rows)))
            if log.table.history.count == number and log.table.record is not None:
                return log.table.record
        raise NotFound("no_record")

    async def _from_checkpoint(self, code: str, before_game: int | None) -> FoldedLog | None:
        with outage_as_refusal():
            found = await self._store.archive.checkpoint(code, checkpoint.FORMAT, before_game)
        if found is None:
            return None
        seq, body = found
        try:
            table, evening_seq = checkpoint.decode(body)
        except Exception as error:
            self._faults.report(code, "A checkpoint cannot be read, so the whole log is", error)
            return None
        return FoldedLog(code, table, seq, evening_seq)

    async def _from_opening(self, code: str, body: str) -> FoldedLog:
        try:
            opening = entries.decode(body)
            if isinstance(command := opening.command, ImportRecord):  # a whole game to replay
                brought = await self._replays.of_import(command.watch, command.file)
                return FoldedLog(code, command.table(brought.record))
            return FoldedLog(code, entries.first_table(opening))
        except Exception as error:
            self._faults.report(code, "Entry 1 cannot be read", error)
            raise Unsure("unreadable_table") from None

    async def _read(self, code: str, seq: int, count: int | None = None) -> Rows:
        with outage_as_refusal():
            rows = await self._store.logs.read(code, seq, count or PAGE)
        require(rows, "unknown_table", NotFound)
        return rows

    async def _paced(self, log: FoldedLog, work: Generator[None, None, None]) -> None:
        """In slices, so that the tables in play do not notice."""
        try:
            await self._replays.pacer.finish(work)
        except Exception as error:
            self._faults.report(log.code, f"Entry {log.seq + 1} cannot be read", error)
            raise Unsure("unreadable_table") from None
