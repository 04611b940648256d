"""The rooms that this server has loaded: opened on demand, and dropped when idle."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

import msgspec

from app.background import running, shared
from app.rooms import codes
from app.rooms.expiry import Expiring, Expiry
from app.rooms.outage import outage_as_refusal
from app.rooms.peers import Peers
from app.rooms.room import Room
from app.rooms.services import Services
from app.rooms.sweeper import Sweeper
from app.store.presence import NOBODY
from app.tables import entries, pace
from app.tables.commands.base import SYSTEM, Caller, CommandContext
from app.tables.commands.hosting import check_may_delete
from app.tables.commands.opening import ImportRecord, Open
from app.tables.folded_log import FoldedLog
from app.tables.refusal import Invalid, NotFound, Unsure, engine_refusals, require
from app.tables.settings import TableSettings
from app.tables.table import Table
from app.tables.text import check_recorded_name, clean_name
from engine import registry
from engine.options import settle
from engine.record import Record

IDLE = 120_000
POLL_SECONDS = 1.0


class RoomRegistry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.loaded: dict[str, Room] = {}
        self._used: dict[str, int] = {}
        self._loading: dict[str, asyncio.Future[Room]] = {}
        self._store = services.store
        self.peers = Peers(services, self.loaded)
        self.on_unload: Callable[[str], None] = lambda code: None

    async def open(
        self,
        game_id: str,
        options: Mapping[str, object],
        name: str,
        token: str,
        settings: dict[str, bool | int | str] | None = None,
    ) -> Room:
        game = registry.games().get(game_id)
        if game is None:
            raise Invalid("unknown_game")
        with engine_refusals():
            settled = settle(game.options, options)
        name, settings = clean_name(name), settings or {}
        pace.check(game, msgspec.convert(settings, TableSettings))

        def opening(code: str, watch: str) -> tuple[Open, Table]:
            command = Open(watch, game.id, game.rules, settled, name, codes.key_of(code, token), settings)
            return command, command.table()

        return await self._create(opening)

    async def import_record(self, data: bytes) -> Room:
        """A table for an uploaded file. Raises `BadRecord`."""
        brought, file = await self.services.replays.read(data)
        for seat in brought.record.seats:
            check_recorded_name(seat.name)

        def opening(_code: str, watch: str) -> tuple[ImportRecord, Table]:
            self.services.replays.keep(watch, brought)
            command = ImportRecord(watch, file)
            return command, command.table(brought.record)

        return await self._create(opening)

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
            self._loading[code] = shared(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def find_by_watch(self, typed: str) -> Room:
        watch = codes.read_code(typed, codes.WATCH_LENGTH)
        with outage_as_refusal():
            code = watch and await self._store.logs.code_of(watch)
        return await self.find(code or "")

    async def read_log(self, code: str) -> FoldedLog:
        """A table's whole log, folded. Unlike `find`, it loads no room, and so sets nothing in motion."""
        if (room := self.loaded.get(code)) and not room.gone:
            await room.catch_up()
            return room.log
        return await self.services.loader.fold(code)

    async def record(self, room: Room, number: int) -> Record:
        """The table's finished game of this number, from 1. Raises `NotFound`."""
        table = room.table
        require(1 <= number <= table.history.count, "no_record", NotFound)
        if table.record is not None and number == table.history.count:
            return table.record
        return await self.services.loader.record(room.code, number)

    async def delete(self, room: Room, caller: Caller) -> None:
        context = CommandContext(room.table, caller, frozenset(), self.services.new_seed)
        check_may_delete(context, self.services.clock.now())
        with outage_as_refusal():
            await self._store.logs.delete(room.code)
        room.close()
        # The other servers look for that entry, and so find that the log is gone.
        self._store.notifier.tell(room.code, room.seq + 1)

    async def _create(self, opening: Callable[[str, str], tuple[Open | ImportRecord, Table]]) -> Room:
        require(self._store.health.good, "database_away", Unsure)
        with outage_as_refusal():
            while True:
                code, watch = codes.new_code(codes.ROOM_LENGTH), codes.new_code(codes.WATCH_LENGTH)
                if await self._store.logs.reserve(code, watch):
                    break
            command, table = opening(code, watch)
            entry = entries.Entry(entries.FORMAT, self.services.clock.now(), SYSTEM, command)
            await self.services.releases.admit(entry, None, table)
            await self._store.writer.append(code, 1, entries.encode(entry))
        room = await self.find(code)
        self.services.summarizer.renew(room.log)
        return room

    async def _load(self, code: str) -> Room:
        loader = self.services.loader
        log, first = await loader.begin(code)
        await loader.recall_ids(log)
        with outage_as_refusal():
            crowds = await self._store.presence.elsewhere([code])
        room = Room(log, self.services, self.peers.crowd_changed)
        async for rows in loader.pages(code, first):
            await room.absorb(rows)
            if room.unreadable:
                break
        room.recount(crowds.get(code, NOBODY))
        self.loaded[code], self._used[code] = room, self.services.clock.now()
        room.announce()
        # An unreadable room stays loaded, so that each retry of a page need not fold its log again.
        require(not room.unreadable, "unreadable_table", Unsure)
        await room.settle()
        return room

    def drop_idle(self) -> None:
        now = self.services.clock.now()
        for code, room in list(self.loaded.items()):
            if room.presence.forget_old_calls():
                room.recount()
            if not room.presence.deserted or (room.table.hourglass and not room.unreadable):
                self._used[code] = now
                self._store.activity.note()
            if room.gone or now - self._used[code] > IDLE:
                room.close()
                del self.loaded[code], self._used[code]
                if room.presence.here != NOBODY:
                    self.peers.crowd_changed(room)
                self.on_unload(code)


@asynccontextmanager
async def open_rooms(
    services: Services, keep_days: float | None, also_expiring: Sequence[Expiring] = ()
) -> AsyncIterator[RoomRegistry]:
    rooms, poll_seconds = RoomRegistry(services), POLL_SECONDS  # read once: tests set it for one server alone

    async def poll() -> None:
        while True:
            await asyncio.sleep(poll_seconds)
            rooms.drop_idle()
            if not services.store.activity.resting:
                await rooms.peers.poll()

    expiry = Expiry(services, keep_days, also_expiring)
    await expiry.delete_old()
    sweeper = Sweeper(services, rooms.find, rooms.read_log)
    try:
        async with running(
            poll,
            rooms.peers.publish_presence,
            expiry.keep_deleting_old,
            expiry.keep_deleting_unopened,
            services.summarizer.run,
            sweeper.keep_loading_due,
            sweeper.keep_mending_marked,
            sweeper.keep_surveying,
        ):
            yield rooms
    finally:
        for room in rooms.loaded.values():
            room.close()
        await services.tasks.stop()
        services.bots.close()
