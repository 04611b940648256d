"""Reads tables from the store."""

from app.rooms.fault_log import FaultLog
from app.rooms.outage import outage_as_refusal
from app.rooms.replays import Replays
from app.store.store import Store
from app.tables import entries
from app.tables.commands.opening import ImportRecord
from app.tables.folded_log import FoldedLog
from app.tables.refusal import NotFound, Unsure, require


class Loader:
    def __init__(self, store: Store, replays: Replays, faults: FaultLog) -> None:
        self._store = store
        self._replays = replays
        self._faults = faults

    async def begin(self, code: str) -> tuple[FoldedLog, list[tuple[int, str]]]:
        """Where folding starts, and the entries to fold."""
        with outage_as_refusal():
            rows = await self._store.logs.read(code, 1)
        require(rows, "unknown_table", NotFound)
        try:
            opening = entries.decode(rows[0][1])
            if isinstance(command := opening.command, ImportRecord):  # a whole game to replay
                brought = await self._replays.of_import(command.watch, command.file)
                return FoldedLog(code, command.table(brought.record)), rows
            return FoldedLog(code, entries.first_table(opening)), rows
        except Exception as error:
            self._faults.report(code, "Entry 1 cannot be read", error)
            raise Unsure("unreadable_table") from None

    async def fold(self, code: str) -> FoldedLog:
        """The whole log, with no room round it. It is paced, so that the tables in play do not notice."""
        log, rows = await self.begin(code)
        try:
            await self._replays.pacer.finish(log.reading(rows))
        except Exception as error:
            self._faults.report(code, f"Entry {log.seq + 1} cannot be read", error)
            raise Unsure("unreadable_table") from None
        return log
