"""Keeping this server's rooms in step with the database and the other servers."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from app.rooms.room import Room
from app.rooms.services import Services
from app.store.database import Conflict, Unavailable
from app.store.notifier import PRESENCE
from app.store.presence import NOBODY
from app.tables.refusal import Refusal


class Peers:
    def __init__(self, services: Services, loaded: Mapping[str, Room]) -> None:
        self._store, self._tasks = services.store, services.tasks
        self._loaded = loaded
        self._unpublished: set[str] = set()
        self._publish = asyncio.Event()
        self._store.notifier.on_hint = self._hinted
        self._store.health.on_change = self._announce_all

    def crowd_changed(self, room: Room) -> None:
        self._unpublished.add(room.code)
        self._publish.set()

    async def publish_presence(self) -> None:
        while True:
            await self._publish.wait()
            self._publish.clear()
            changed, self._unpublished = self._unpublished, set()
            here = {
                code: room.presence.here if (room := self._loaded.get(code)) else NOBODY for code in changed
            }
            try:
                await self._store.presence.publish(here)
            except (Unavailable, Conflict):
                self._unpublished |= changed  # the next round tries again
            else:
                for code in changed:
                    self._store.notifier.tell(code, PRESENCE)

    async def poll(self) -> None:
        """Asks the database for all that hints would tell, since a hint may be lost."""
        with suppress(Unavailable):
            if not await self._store.presence.heartbeat():
                self._unpublished.update(self._loaded)
            if self._unpublished:
                self._publish.set()
            rooms = list(self._loaded.values())
            heads = await self._store.logs.heads([room.code for room in rooms])
            for room in rooms:
                if room.code not in heads or heads[room.code] > room.seq:
                    await _catch_up(room)
            await self._read_presence(rooms)

    def _announce_all(self) -> None:
        for room in self._loaded.values():
            room.announce()

    def _hinted(self, code: str, seq: int) -> None:
        room = self._loaded.get(code)
        if room is not None and seq == PRESENCE:
            self._tasks.start(self._read_presence([room]))
        elif room is not None and seq > room.seq:
            self._tasks.start(_catch_up(room))

    async def _read_presence(self, rooms: list[Room]) -> None:
        with suppress(Unavailable):
            crowds = await self._store.presence.elsewhere([room.code for room in rooms])
            for room in rooms:
                if (crowd := crowds.get(room.code, NOBODY)) != room.presence.elsewhere:
                    room.recount(crowd)


async def _catch_up(room: Room) -> None:
    with suppress(Refusal):
        await room.catch_up()
