"""Two releases on one database: an entry is stored only if every server can read it.

A server shows that it is alive by answering when another asks, which one does as it starts and for as long
as their releases differ. At any other time they only read the roster.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import blake2b
from itertools import chain

from msgspec.structs import replace

from app.background import running
from app.store.database import CannotStart, Unavailable
from app.store.roster import Listed, Roster, RosterStore
from app.store.store import Store
from app.tables import checkpoint, features
from app.tables.entries import Entry
from app.tables.refusal import require
from app.tables.table import Table

ROUND_SECONDS = 2.0
# A server that has not answered by then is taken for dead. It is on the play clock, so that an outage of the
# database counts against nobody.
TIME_TO_ANSWER = 30_000


class Releases:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._roster = RosterStore(store.database)
        self._server = secrets.token_hex(8)
        self._readable = features.readable()
        described = " ".join([checkpoint.FORMAT, *sorted(self._readable)])
        self._release = blake2b(described.encode(), digest_size=8).hexdigest()
        self._note_what_is_in_use()

    @property
    def mixed(self) -> bool:
        """A server of another release uses the database too."""
        return any(release != self._release for release in self._roster.latest.readable)

    async def admit(self, entry: Entry, before: Table | None, after: Table) -> None:
        """Before an entry is stored. Refuses with `upgrade_under_way` if some server could not read it."""
        of_entry = features.of_entry(entry) if self._reads_more else ()
        new = self._not_in_use.intersection(chain(of_entry, features.of_table(before, after)))
        if not new:
            return

        def with_new(roster: Roster) -> Roster:
            all_can = all(new - roster.in_use <= readable for readable in roster.readable.values())
            return replace(roster, in_use=roster.in_use | new) if all_can else roster

        await self._roster.change(with_new)
        self._note_what_is_in_use()
        require(self._not_in_use.isdisjoint(new), "upgrade_under_way")

    @asynccontextmanager
    async def listed(self) -> AsyncIterator[None]:
        """Be on the roster for this long. Raises `CannotStart` if this release is too old."""
        if problem := await self._answer():
            raise CannotStart(problem)
        self._note_what_is_in_use()
        try:
            async with running(self._keep_answering):
                yield
        finally:
            with suppress(Unavailable):
                await self._roster.change(lambda roster: roster.without(self._server))

    async def _keep_answering(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            await self._store.activity.awake()
            if self.mixed:  # a rest would use up the others' time to answer
                self._store.activity.note()
            with suppress(Unavailable):
                # It can have become too old while it was frozen or cut off, and taken for dead.
                if problem := await self._answer():
                    self._store.health.report("release", Unavailable(problem))

    async def _answer(self) -> str | None:
        """If this release is too old, gives the words for that."""
        now = await self._store.clock.sure_now()
        await self._roster.change(lambda roster: self._answered(roster, now))
        return self._too_old(self._roster.latest)

    def _note_what_is_in_use(self) -> None:
        self._not_in_use = self._readable - self._roster.latest.in_use
        # If no more than games and their options are left, a move need not be looked into.
        self._reads_more = any(features.rules_of(it) is None for it in self._not_in_use)

    def _answered(self, roster: Roster, now: int) -> Roster:
        """With this server listed, the dead struck off, and those asked who have to be."""
        if self._too_old(roster):
            return roster
        servers = {}
        for id, listed in roster.servers.items():
            if listed.asked_at is None:
                asks = self._server not in roster.servers or listed.release != self._release
                servers[id] = Listed(listed.release, now if asks else None)
            elif now - listed.asked_at < TIME_TO_ANSWER:
                servers[id] = listed
        # The first server has no older one to wait for. Games are left out, so that an author can rework one.
        in_use = roster.in_use or frozenset(it for it in self._readable if features.rules_of(it) is None)
        readable = roster.readable | {self._release: self._readable}
        return Roster(in_use, readable).with_servers(servers | {self._server: Listed(self._release)})

    def _too_old(self, roster: Roster) -> str | None:
        """Lacking a game is no reason: a host may take one out, and only its own tables then stay shut."""
        known = {None, *self._readable}
        unknown = sorted(it for it in roster.in_use - self._readable if features.rules_of(it) in known)
        if not unknown:
            return None
        return f"the database holds entries from a newer release ({unknown[0]}). Upgrade Tablée to open it"
