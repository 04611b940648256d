"""What every request may reach."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from app.people.people import People
from app.push.push import Push
from app.review.reviews import Reviews
from app.rooms import codes
from app.rooms.outage import outage_as_refusal
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.sets.library import SetLibrary
from app.settings import Settings
from app.tables.refusal import NotFound, table_deleted
from app.tables.sharing import main_key
from app.web.http.addresses import client_address, public_origin
from app.web.http.greetings import GreetingQueue
from app.web.http.limits import Limits
from app.web.render.cache import NO_TABLE
from app.web.render.languages import language_of
from app.web.render.templates import Templates


@dataclass(eq=False)
class Site:
    settings: Settings  # `--share` replaces them with each new public address
    rooms: RoomRegistry
    templates: Templates
    limits: Limits
    people: People
    push: Push
    sets: SetLibrary
    greetings: GreetingQueue = field(default_factory=GreetingQueue)

    @cached_property
    def reviews(self) -> Reviews:
        return Reviews(self.rooms.services)

    async def look_up(self, visit: HTTPConnection, typed: str, *, watch: bool = False) -> Room:
        """The room with this code. Nothing of it may be shown before `check_guessing`."""
        try:
            return await (self.rooms.find_by_watch(typed) if watch else self.rooms.find(typed))
        except NotFound:
            if await self._once_existed(typed, watch=watch):
                raise table_deleted() from None  # no guess: every page that was open there asks again
            self.limits.wrong_codes.spend(client_address(visit))
            raise

    def check_guessing(self, visit: HTTPConnection, room: Room, key: str | None) -> None:
        """Whoever keeps guessing finds only the tables that they belong to."""
        key = main_key(room.table, key)
        if room.table.member_with(key) is None and room.table.former_device(key) is None:
            self.limits.wrong_codes.check(client_address(visit))

    @contextmanager
    def drawing(self, room: Room) -> Iterator[None]:
        """Around all drawing, which must not await: it is cached for this table, and a fault is a refusal."""
        self.templates.fragments.table = room.code
        try:
            with room.services.faults.as_refusal(room.code, "Drawing failed", "cannot_show"):
                yield
        finally:
            self.templates.fragments.table = NO_TABLE

    def page(self, request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        origin = public_origin(request, self.settings)
        html = self.templates[language_of(request)].render(template, origin=origin, **values)
        return HTMLResponse(html, status)

    async def _once_existed(self, typed: str, *, watch: bool) -> bool:
        code = codes.read_code(typed, codes.WATCH_LENGTH if watch else codes.ROOM_LENGTH)
        with outage_as_refusal():
            return code is not None and await self.rooms.services.store.logs.was_given_out(code)


def site_of(visit: HTTPConnection) -> Site:
    site: Site = visit.scope["site"]
    return site
