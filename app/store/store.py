"""The parts of the store, put together and kept running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.background import running
from app.store.activity import Activity
from app.store.archive import Archive
from app.store.clock import PlayClock
from app.store.database import Database, Unavailable
from app.store.health import Health
from app.store.logs import Logs
from app.store.migrate import migrate
from app.store.notifier import Notifier
from app.store.presence import PresenceStore
from app.store.reviews import ReviewStore
from app.store.summaries import Summaries
from app.store.timekeeper import Timekeeper
from app.store.writer import Writer


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.health = Health()
        self.activity = Activity()
        self.clock = PlayClock(database)
        self.logs = Logs(database)
        self.notifier = Notifier(database, self.activity)
        self.presence = PresenceStore(database)
        self.archive = Archive(database)
        self.summaries = Summaries(database)
        self.reviews = ReviewStore(database)
        self.writer = Writer(database, self.health, self._stored)
        self.timekeeper = Timekeeper(self.clock, self.activity, self.health, self.presence, self.summaries)

    def _stored(self, code: str, seq: int, awaited: bool) -> None:
        self.activity.note()
        self.notifier.tell(code, seq)
        if not awaited:  # its room gave up in an outage, and must hear of it as of another server's entry
            self.notifier.on_hint(code, seq)


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """Migrate the database and keep it open. Raises `CannotStart`."""
    database = Database(url)
    try:
        await database.adapt_to_pooler()
        await migrate(database)
        store = Store(database)
        await store.clock.tick()
        await store.presence.heartbeat()
        async with running(store.writer.run, store.notifier.run, store.timekeeper.run):
            yield store
        with suppress(Unavailable):
            if store.clock.rested:
                await store.clock.tick(used=False)  # else the time of this rest would be lost
            await store.presence.deregister()
    finally:
        await database.close()
