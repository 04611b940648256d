"""The wiring: a store, the rooms on it, and the web application in front of them."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from app.people.people import open_people
from app.rooms import codes
from app.rooms.registry import open_rooms
from app.rooms.services import Services
from app.settings import Settings
from app.store.clock import Clock
from app.store.store import open_store
from app.web.application import Application


@asynccontextmanager
async def open_app(
    settings: Settings,
    *,
    clock: Clock | None = None,
    new_seed: Callable[[], str] = codes.new_seed,
    more_templates: Sequence[Path] = (),
) -> AsyncIterator[Application]:
    async with (
        open_store(settings.database_url) as store,
        open_rooms(Services(store, clock or store.clock, new_seed), settings.keep_days) as rooms,
        open_people(rooms) as people,
    ):
        yield Application(settings, rooms, people, more_templates)
