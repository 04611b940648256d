"""The rooms that this server has loaded: opened on demand, kept current, and dropped when idle."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from app.background import running
from app.rooms import codes, entries
from app.rooms.commands.base import HOUSE, Caller, Hearing
from app.rooms.commands.opening import Exhibit, Open
from app.rooms.refusal import Invalid, NotFound, Refusal, Unsure, as_refusal, require
from app.rooms.room import UNREADABLE, Room, unreadable
from app.rooms.services import Services
from app.rooms.text import clean_name
from app.store.database import Conflict, Unavailable
from app.store.news import PRESENCE
from app.store.presence import NOBODY
from engine import record, registry
from engine.options import settle

IDLE = 120_000
ROUND_SECONDS = 1.0
_EXPIRY_SECONDS = 600


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.loaded: dict[str, Room] = {}
        self._used: dict[str, int] = {}
        self._loading: dict[str, asyncio.Future[Room]] = {}
        self._unpublished: set[str] = set()
        self._publish = asyncio.Event()
        self._store = services.store
        self._store.news.on_hint = self._hinted
        self._store.health.on_change = self._announce_all

    async def open(self, game_id: str, options: Mapping[str, object], name: str, token: str) -> Room:
        game = registry.games().get(game_id)
        if game is None:
            raise Invalid("unknown_game")
        with as_refusal():
            settled = settle(game.options, options)
        name = clean_name(name)
        return await self._create(
            lambda code, watch: Open(watch, game.id, game.rules, settled, name, codes.key_of(code, token))
        )

    async def exhibit(self, brought: record.Record) -> Room:
        for seat in brought.seats:
            require(clean_name(seat.name) == seat.name, "control_characters", Invalid)
        return await self._create(lambda _, watch: Exhibit(watch, record.to_json(brought)))

    async def find(self, typed: str) -> Room:
        """The room with this code, current. Raises `NotFound`."""
        code = codes.read_code(typed, codes.ROOM_LENGTH)
        if code is None:
            raise NotFound("unknown_table")
        if (room := self.loaded.get(code)) and not room.gone:
            self._used[code] = self.services.clock.now()
            await room.catch_up()
            return room
        if code not in self._loading:
            self._loading[code] = asyncio.ensure_future(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def find_by_watch(self, typed: str) -> Room:
        watch = codes.read_code(typed, codes.WATCH_LENGTH)
        with as_refusal():
            code = watch and await self._store.logs.code_of(watch)
        return await self.find(code or "")

    async def delete(self, room: Room, caller: Caller) -> None:
        Hearing(room.table, caller, frozenset(), self.services.new_seed).host()
        with as_refusal():
            await self._store.logs.delete(room.code)
        room.close()
        self._store.news.tell(room.code, room.seq + 1)

    async def _create(self, opening: Callable[[str, str], Open | Exhibit]) -> Room:
        require(self._store.health.good, "database_away", Unsure)
        with as_refusal():
            while True:
                code, watch = codes.new_code(codes.ROOM_LENGTH), codes.new_code(codes.WATCH_LENGTH)
                if await self._store.logs.reserve(code, watch):
                    break
            entry = entries.Entry(entries.FORMAT, self.services.clock.now(), HOUSE, opening(code, watch))
            await self._store.writer.append(code, 1, entries.encode(entry))
        return await self.find(code)

    async def _load(self, code: str) -> Room:
        with as_refusal():
            rows = await self._store.logs.read(code, 1)
            require(rows, "unknown_table", NotFound)
            crowds = await self._store.presence.elsewhere([code])
        try:
            opening = entries.decode(rows[0][1])
            if isinstance(opening.command, Exhibit):  # a whole game to replay
                first = await asyncio.to_thread(entries.first_table, opening)
            else:
                first = entries.first_table(opening)
        except UNREADABLE as error:
            raise unreadable(code, 1, error) from None
        room = Room(code, first, self.services, self._crowd_changed)
        await room.absorb(rows)
        room.recount(crowds.get(code, NOBODY))
        self.loaded[code], self._used[code] = room, self.services.clock.now()
        room.announce()
        await room.settle()
        return room

    def _announce_all(self) -> None:
        for room in self.loaded.values():
            room.announce()

    def _hinted(self, code: str, seq: int) -> None:
        room = self.loaded.get(code)
        if room is not None and seq == PRESENCE:
            self.services.tasks.start(self._read_presence([room]))
        elif room is not None and seq > room.seq:
            self.services.tasks.start(_catch_up(room))

    def _crowd_changed(self, room: Room) -> None:
        self._unpublished.add(room.code)
        self._publish.set()

    async def publish_presence(self) -> None:
        while True:
            await self._publish.wait()
            self._publish.clear()
            changed, self._unpublished = self._unpublished, set()
            here = {
                code: self.loaded[code].attendance.here if code in self.loaded else NOBODY for code in changed
            }
            try:
                await self._store.presence.publish(here)
            except (Unavailable, Conflict):
                self._unpublished |= changed  # the next round tries again
            else:
                for code in changed:
                    self._store.news.tell(code, PRESENCE)

    async def make_rounds(self) -> None:
        """The safety net under the hints."""
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self._drop_idle()
            with suppress(Unavailable):
                if not await self._store.presence.call_in():
                    self._unpublished.update(self.loaded)
                if self._unpublished:
                    self._publish.set()
                rooms = list(self.loaded.values())
                heads = await self._store.logs.heads([room.code for room in rooms])
                for room in rooms:
                    if room.code not in heads or heads[room.code] > room.seq:
                        await _catch_up(room)
                await self._read_presence(rooms)

    async def _read_presence(self, rooms: list[Room]) -> None:
        with suppress(Unavailable):
            crowds = await self._store.presence.elsewhere([room.code for room in rooms])
            for room in rooms:
                if (crowd := crowds.get(room.code, NOBODY)) != room.attendance.elsewhere:
                    room.recount(crowd)

    def _drop_idle(self) -> None:
        now = self.services.clock.now()
        for code, room in list(self.loaded.items()):
            if room.attendance.forget_old_calls():
                room.recount()
            timer = room.table.timer
            if not room.attendance.deserted or (
                timer and timer.kind == "hourglass" and room.table.paused_at is None
            ):
                self._used[code] = now
            if room.gone or now - self._used[code] > IDLE:
                room.close()
                del self.loaded[code], self._used[code]
                self._unpublished.add(code)

    async def expire(self, days: float) -> None:
        while True:
            await asyncio.sleep(min(_EXPIRY_SECONDS, max(1, days * 86_400 / 10)))
            with suppress(Unavailable):
                await self._store.logs.expire(days)


@asynccontextmanager
async def open_rooms(services: Services, keep_days: float | None) -> AsyncIterator[Rooms]:
    rooms = Rooms(services)

    async def expire() -> None:
        if keep_days is not None:
            await rooms.expire(keep_days)

    if keep_days is not None:
        await services.store.logs.expire(keep_days)
    try:
        async with running(rooms.make_rounds, rooms.publish_presence, expire):
            yield rooms
    finally:
        for room in rooms.loaded.values():
            room.close()
        await services.tasks.stop()
        services.thinkers.close()


async def _catch_up(room: Room) -> None:
    with suppress(Refusal):
        await room.catch_up()
