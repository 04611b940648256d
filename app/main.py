"""The wiring: a store, the rooms on it, and the web application in front of them."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from app.people.people import open_people
from app.push.push import open_push
from app.rooms import codes
from app.rooms.registry import open_rooms
from app.rooms.services import Services
from app.sets.library import SetLibrary
from app.settings import Settings
from app.store.clock import Clock
from app.store.store import open_store
from app.web.application import Application
from app.web.render.notifications import notification
from app.web.render.templates import Templates


@asynccontextmanager
async def open_app(
    settings: Settings,
    *,
    clock: Clock | None = None,
    new_seed: Callable[[], str] = codes.new_seed,
    more_templates: Sequence[Path] = (),
) -> AsyncIterator[Application]:
    templates = Templates(more_templates)
    async with open_store(settings.database_url) as store:
        services = Services(store, clock or store.clock, new_seed)
        sets = SetLibrary(store.database)
        if clock is not None:  # it may leap at any time, so no rest is safe
            store.activity.forbid_rest()
        async with (
            services.releases.listed(),
            open_push(services, settings.push_origins, partial(notification, templates)) as push,
            open_rooms(services, settings.keep_days, also_expiring=[sets]) as rooms,
            open_people(rooms, sets.pass_on) as people,
        ):
            yield Application(settings, rooms, people, push, sets, templates)
