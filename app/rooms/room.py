"""One live table. Every command goes the same way: validate, fold, commit, and only then tell anyone."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter
from typing import Any, cast

from app.rooms.outage import outage_as_refusal
from app.rooms.presence import Listener, Presence
from app.rooms.reactions import ReactionCounter
from app.rooms.scheduler import Scheduler
from app.rooms.services import Services
from app.rooms.snapshot import RoomSnapshot
from app.store.presence import Crowd
from app.tables import entries
from app.tables.commands.base import SYSTEM, Caller, Command, CommandContext
from app.tables.commands.chat import React, speaker
from app.tables.commands.system import TimeUp
from app.tables.entries import Entry
from app.tables.folded_log import FoldedLog
from app.tables.log_length import check_room_for
from app.tables.refusal import Refusal, Unsure, engine_refusals, require, table_deleted
from app.tables.sharing import members_on
from app.tables.table import Table

_FOLDS_BETWEEN_YIELDS = 50  # a millisecond or two, after which other tables get their turn
_PEOPLE = attrgetter("keys", "members", "seats", "host")


class Room:
    def __init__(self, log: FoldedLog, services: Services, on_crowd: Callable[["Room"], None]) -> None:
        self.code = log.code
        self.log = log
        self.gone = False
        self.unreadable = False
        self.services = services
        self.presence = Presence(services.clock.now, partial(on_crowd, self))
        self._one_at_a_time = asyncio.Lock()
        self._scheduler = Scheduler(services, self.submit)
        self._reactions = ReactionCounter(services.tasks, self.submit)
        self._cache: dict[Hashable, Any] = {}
        self.snapshot = self._take_snapshot()

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def seq(self) -> int:
        return self.log.seq

    async def submit(
        self, command: Command, caller: Caller | None = None, id: str | None = None, *, due: int = 0
    ) -> Table:
        """Give the table once the command is stored, or raise a `Refusal`. With no caller, it is our own."""
        require(self.services.store.health.good, "database_away", Unsure)
        with outage_as_refusal():
            at = await self.services.clock.sure_now()  # when it enters, however long it then queues
        # Between two ticks the clock guesses, and takes that back if there was an outage.
        require(at >= due, "stale")
        async with self._one_at_a_time:
            await self._end_overdue_hourglass(at)
            return await self._store(command, caller or Caller(), id, at)

    async def react(self, react: React, caller: Caller) -> None:
        """Count a reaction. Unlike a command, it may be stored a second after this returns."""
        member = speaker(self.table, self.table.member_with(caller.key))
        check_room_for(react, member, self.log, self.table)
        await self._reactions.add(react.reaction, member.id, seated=self.table.seat_of(member) is not None)

    async def catch_up(self) -> bool:
        """Read what other servers have stored. True if there was anything."""
        before = self.seq
        with outage_as_refusal():
            rows = await self.services.store.logs.read_after(self.code, self.seq)
        if not rows:
            self.close()
            raise table_deleted()
        try:
            await self.absorb(rows)
        finally:
            if self.table is not self.snapshot.table or self.unreadable != self.snapshot.unreadable:
                self._table_changed()
        require(not self.unreadable, "unreadable_table", Unsure)
        return self.seq > before

    async def absorb(self, rows: list[tuple[int, str]]) -> None:
        """Fold these entries into the table, as far as they can be read."""
        try:
            for _ in self.log.reading(rows):
                if self.seq % _FOLDS_BETWEEN_YIELDS == 0:
                    await asyncio.sleep(0)
        except Exception as error:
            self.services.faults.report(self.code, f"Entry {self.seq + 1} cannot be read", error)
            self.unreadable = True
        else:
            self.unreadable = False
        if self.log.new_games or self.log.new_checkpoints:
            self.services.summarizer.renew(self.log)

    async def settle(self) -> None:
        """End the hourglasses that ran out while the room was not loaded."""
        async with self._one_at_a_time:
            await self._end_overdue_hourglass(self.services.clock.now())

    def listen(self, listener: Listener) -> None:
        self.presence.listeners[listener] = None
        # A player is present at once; spectators are counted a moment later.
        if self.table.seat_with(listener.caller.key) is None:
            self.presence.gather(self.recount)
        else:
            self.recount()
        self.visit(listener)

    def visit(self, listener: Listener) -> None:
        """A socket has opened, or its page has come into sight. A hidden tab that reconnects is no visit."""
        if listener.counts and listener.caller.invited and (listener.visible or listener.caller.program):
            self._scheduler.visited(self.snapshot, members_on(self.table, listener.caller.key))

    def unlisten(self, listener: Listener) -> None:
        del self.presence.listeners[listener]
        self.presence.gather(self.recount)

    def called(self, key: str) -> None:
        if self.presence.called(key):
            self.recount()
        if member := self.table.member_with(key):
            self._scheduler.visited(self.snapshot, [member.id])

    def recount(self, elsewhere: Crowd | None = None) -> None:
        if elsewhere is not None:
            self.presence.elsewhere = elsewhere
        if self.presence.count(self.table):
            self.announce()

    def announce(self) -> None:
        self.snapshot = self._take_snapshot()
        for listener in self.presence.listeners:
            listener.changed()
        self._scheduler.review(self.snapshot)

    def close(self) -> None:
        self.gone = True
        self.presence.stop_gathering()
        self.announce()

    async def _store(self, command: Command, caller: Caller, id: str | None, at: int) -> Table:
        digest = entries.digest(command) if id is not None else None
        while True:
            if self.gone:
                raise table_deleted()
            require(self.services.store.health.good, "database_away", Unsure)
            try:
                if self._is_repeat(caller, id, digest):
                    return self.table
                entry, after = self._validate(command, caller, id, digest, at)
            except Refusal:
                if await self.catch_up():  # another server may know better
                    continue
                raise
            if await self._commit(entry, after):
                return after
            await self.catch_up()

    def _is_repeat(self, caller: Caller, id: str | None, digest: str | None) -> bool:
        member = self.table.member_with(caller.key)
        if member is None or id is None or (member.id, id) not in self.log.receipts:
            return False
        require(self.log.receipts[member.id, id] == digest, "id_reused")
        return True

    def _validate(
        self, command: Command, caller: Caller, id: str | None, digest: str | None, at: int
    ) -> tuple[Entry, Table]:
        context = CommandContext(self.table, caller, self.presence.everywhere.members, self.services.new_seed)
        member = context.member
        with engine_refusals():
            validated = cast(entries.Sendable, command.validate(context))
            entry = Entry(entries.FORMAT, at, member.id if member else SYSTEM, validated, id, digest)
            after = entries.fold(self.table, entry)
        if caller.key is not None:
            check_room_for(command, member, self.log, after)
        return entry, after

    async def _commit(self, entry: Entry, after: Table) -> bool:
        seq, before = self.seq + 1, self.table
        with outage_as_refusal():
            await self.services.releases.admit(entry, before, after)
            if not await self.services.store.writer.append(self.code, seq, entries.encode(entry)):
                return False
        self.services.stored[entry.command.tag] += 1
        if self.seq < seq:  # else a catch-up has read it already
            self.log.add(entry, after)
            self._table_changed()
        self.services.summarizer.renew(self.log)
        return True

    async def _end_overdue_hourglass(self, now: int) -> None:
        while (timer := self.table.hourglass) and timer.deadline <= now:
            try:
                await self._store(TimeUp(self.table.step, timer.deadline), Caller(), None, now)
            except Refusal:
                if self.table.hourglass == timer:
                    raise

    def _table_changed(self) -> None:
        if _PEOPLE(self.table) != _PEOPLE(self.snapshot.table):
            self.presence.count(self.table)
        self.announce()

    def _take_snapshot(self) -> RoomSnapshot:
        timer = None if self.table.over_days else self.table.timer  # else every restart is news for days
        resumed = self.services.clock.resumed
        return RoomSnapshot(
            self.code,
            self.table,
            present=self.presence.everywhere.members,
            watchers=self.presence.watchers,
            stalled=self.unreadable or not self.services.store.health.good,
            interrupted=timer is not None and resumed > 0 and 0 < timer.deadline - resumed <= timer.length,
            gone=self.gone,
            unreadable=self.unreadable,
            room_cache=self._cache,
        )
