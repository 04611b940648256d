"""The parts of the store, put together and kept running."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.background import running
from app.store.archive import Archive
from app.store.clock import TICK, PlayClock
from app.store.database import Database, Unavailable
from app.store.health import Health
from app.store.logs import Logs
from app.store.migrate import migrate
from app.store.notifier import Notifier
from app.store.presence import PresenceStore
from app.store.reviews import ReviewStore
from app.store.summaries import Summaries
from app.store.writer import Writer


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.health = Health()
        self.clock = PlayClock(database)
        self.logs = Logs(database)
        self.notifier = Notifier(database)
        self.presence = PresenceStore(database)
        self.archive = Archive(database)
        self.summaries = Summaries(database)
        self.reviews = ReviewStore(database)
        self.writer = Writer(database, self.health, self._stored)

    def _stored(self, code: str, seq: int, awaited: bool) -> None:
        self.notifier.tell(code, seq)
        if not awaited:
            self.notifier.on_hint(code, seq)

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK / 1000)
            # A full disk may still take the clock's one row. No time may pass while moves cannot.
            if "writer" in self.health.failing:
                continue
            resumed = self.clock.resumed
            try:
                await self.clock.tick()
            except Unavailable as error:
                self.health.report("clock", error)
            else:
                self.health.report("clock", None)
                if self.clock.resumed != resumed:
                    self.health.on_change()


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """Migrate the database and keep it open. Raises `CannotStart`."""
    database = Database(url)
    try:
        await migrate(database)
        store = Store(database)
        await store.clock.tick()
        await store.presence.heartbeat()
        async with running(store.writer.run, store.notifier.run, store.keep_time):
            yield store
        with suppress(Unavailable):
            await store.presence.deregister()
    finally:
        await database.close()
