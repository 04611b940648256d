"""The one writer of a server. It commits the waiting rows of all rooms together."""

import asyncio
import secrets
from collections.abc import Callable
from itertools import count
from operator import attrgetter

from msgspec import Struct
from sqlalchemy import select

from app.store.database import Conflict, Database, Unavailable
from app.store.health import Health
from app.store.inserter import Inserter, Row
from app.store.logs import wall_time
from app.store.marks import Marks
from app.store.schema import entries

_RETRY_SECONDS = 0.25


class _Waiting(Struct):
    row: Row
    stored: asyncio.Future[bool]


class Writer:
    def __init__(
        self, database: Database, health: Health, on_stored: Callable[[str, int, bool], None]
    ) -> None:
        """`on_stored(code, seq, awaited)` is called after each commit; `awaited` if its room will know."""
        self._database = database
        self._inserter = Inserter(database)
        self._marks = Marks(database)
        self._health = health
        self._on_stored = on_stored
        self._nonces = count(secrets.randbits(62))
        self._waiting: list[_Waiting] = []
        self._wake = asyncio.Event()

    def append(self, code: str, seq: int, body: str) -> asyncio.Future[bool]:
        """True once the entry is durable; False if that sequence number is another entry's.

        After `Unavailable` the row stays in the queue, and is stored when the database returns.
        """
        row = Row(code, seq, next(self._nonces), wall_time(), body)
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(row, stored))
        self._wake.set()
        return stored

    async def run(self) -> None:
        try:
            while True:
                await self._wake.wait()
                self._wake.clear()
                if self._waiting:
                    await self._write_all()
        finally:
            self._inserter.disconnect()

    async def _write_all(self) -> None:
        # Sorted, because two servers' unsorted batches deadlock.
        batch, self._waiting = sorted(self._waiting, key=attrgetter("row.code", "row.seq")), []
        try:
            await self._commit_or_retry(batch)
        except Unavailable as error:
            self._waiting += batch
            self._give_up_waiting(error)
            await asyncio.sleep(_RETRY_SECONDS)
            self._wake.set()
        else:
            self._health.report("writer", None)

    async def _commit_or_retry(self, batch: list[_Waiting]) -> None:
        try:
            await self._commit(batch)
        except Unavailable:
            # Most often a connection that died while idle. The nonces make a second try safe.
            await self._commit(batch)

    async def _commit(self, batch: list[_Waiting]) -> None:
        await self._marks.ensure(waiting.row.code for waiting in batch)
        try:
            await self._inserter.insert([waiting.row for waiting in batch])
        except Conflict:
            for waiting in batch:
                self._settle(waiting, await self._commit_alone(waiting))
        else:
            for waiting in batch:
                self._settle(waiting, True)

    async def _commit_alone(self, waiting: _Waiting) -> bool:
        try:
            await self._inserter.insert([waiting.row])
        except Conflict:
            # The row in the way may be this very one, from a write whose answer was lost.
            code, seq, nonce = waiting.row.code, waiting.row.seq, waiting.row.nonce
            owner = select(entries.c.nonce).where(entries.c.code == code, entries.c.seq == seq)
            return [row[0] for row in await self._database.run(owner)] == [nonce]
        return True

    def _settle(self, waiting: _Waiting, ours: bool) -> None:
        awaited = not waiting.stored.done()
        if awaited:
            waiting.stored.set_result(ours)
        if ours:
            self._on_stored(waiting.row.code, waiting.row.seq, awaited)

    def _give_up_waiting(self, error: Unavailable) -> None:
        self._health.report("writer", error)
        for waiting in self._waiting:
            if not waiting.stored.done():
                waiting.stored.set_exception(Unavailable(*error.args))
