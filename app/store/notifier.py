"""Hints between servers, through Postgres `NOTIFY`. One may be lost: rooms also ask once a second.

A server in use sends a notice at least every few seconds. That keeps the others from resting, and one that
hears none is alone, and saves its hints.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.store.activity import Activity
from app.store.database import DRIVER_ERRORS, Database

PRESENCE = 0  # in place of a sequence number: someone came or went

_CHANNEL = "tablee"
# A hint need not survive a crash, so it need not wait for the disk. The setting ends with the statement.
_NOTIFY = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)"
_PER_NOTICE = 300  # a payload holds 8,000 bytes
_CHECK_SECONDS = 5
_ALONE_AFTER = 2 * _CHECK_SECONDS


class Notifier:
    def __init__(
        self, database: Database, activity: Activity, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._database = database
        self._activity = activity
        self._monotonic = monotonic
        self._unsent: list[str] = []
        self._wake = asyncio.Event()
        self._connection: Any = None
        self._alone_from = 0.0
        self.on_hint: Callable[[str, int], None] = lambda code, seq: None
        activity.on_first_use = self._wake.set

    @property
    def alone(self) -> bool:
        return self._monotonic() >= self._alone_from

    def tell(self, code: str, seq: int) -> None:
        if self._connection is not None and not self.alone:
            self._unsent.append(f"{code}:{seq}")
            self._wake.set()

    async def run(self) -> None:
        # A pooler would hand the listening session to others.
        while self._database.is_postgres and not self._database.behind_pooler:
            await self._activity.awake()  # a database that hung up to sleep must not be woken
            with suppress(*DRIVER_ERRORS):
                await self._listen(await self._database.connect_directly())
            await asyncio.sleep(1)

    async def _listen(self, connection: Any) -> None:
        try:
            await connection.add_listener(_CHANNEL, self._hear)
            connection.add_termination_listener(lambda _: self._wake.set())
            self._connection, self._alone_from = connection, self._monotonic() + _ALONE_AFTER
            while not connection.is_closed():
                self._wake.clear()
                if self._unsent or self._activity.in_use:
                    await self._send(connection)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_CHECK_SECONDS):
                        await self._wake.wait()
        finally:
            self._connection = None
            self._unsent.clear()
            connection.terminate()

    async def _send(self, connection: Any) -> None:
        """With nothing to tell, an empty notice shows whether the connection still lives."""
        unsent, self._unsent = self._unsent, []
        for start in range(0, len(unsent) or 1, _PER_NOTICE):
            payload = " ".join(unsent[start : start + _PER_NOTICE])
            await connection.execute(_NOTIFY, _CHANNEL, payload)

    def _hear(self, connection: Any, sender: int, _channel: str, payload: str) -> None:
        # A notice may still be delivered after its connection has been ended.
        if not connection.is_closed() and sender != connection.get_server_pid():
            self._alone_from = self._monotonic() + _ALONE_AFTER
            self._activity.rouse()
            for hint in payload.split():
                code, _, seq = hint.partition(":")
                self.on_hint(code, int(seq))
