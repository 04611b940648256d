"""Two releases on one database: an entry is stored only if every server can read it.

Servers show that they are alive by answering a roll call, which is held when one of them starts and for as
long as their releases differ. At any other time they only read the roster.
"""

import asyncio
import secrets
from collections import Counter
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
# A server that lets a roll call pass for so many rounds is taken for dead. Rounds are counted, not seconds,
# so that an outage of the database counts against nobody.
ROUNDS_TO_ANSWER = 15


class Releases:
    def __init__(self, store: Store) -> None:
        self._roster, self._health = RosterStore(store.database), store.health
        self._server = secrets.token_hex(8)
        self._readable = features.readable()
        described = " ".join([checkpoint.FORMAT, *sorted(self._readable)])
        self._release = blake2b(described.encode(), digest_size=8).hexdigest()
        self._note_what_is_in_use()
        self._silent_rounds: Counter[tuple[str, Listed]] = Counter()

    @property
    def mixed(self) -> bool:
        """A server of another release uses the database too."""
        return self._is_mixed(self._roster.latest)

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
        await self._roster.change(self._answered)
        if problem := self._too_old(self._roster.latest):
            raise CannotStart(problem)
        self._note_what_is_in_use()
        try:
            async with running(self._keep_answering):
                yield
        finally:
            with suppress(Unavailable):
                await self._roster.change(lambda roster: _without(roster, {self._server}))

    async def _keep_answering(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            with suppress(Unavailable):
                await self._roster.change(lambda roster: self._answered(self._without_the_dead(roster)))
                roster = self._roster.latest
                self._silent_rounds = Counter({it: self._silent_rounds[it] + 1 for it in _silent(roster)})
                # It can have become too old while it was frozen or cut off, and taken for dead.
                if problem := self._too_old(roster):
                    self._health.report("release", Unavailable(problem))

    def _note_what_is_in_use(self) -> None:
        self._not_in_use = self._readable - self._roster.latest.in_use
        # If no more than games and their options are left, a move need not be looked into.
        self._reads_more = any(features.rules_of(it) is None for it in self._not_in_use)

    def _answered(self, roster: Roster) -> Roster:
        if self._too_old(roster):
            return roster
        calls = self._server not in roster.servers or (self._is_mixed(roster) and not _silent(roster))
        roll_call = roster.roll_call + calls
        # The first server has no older one to wait for. Games are left out, so that an author can rework one.
        first_in_use = (it for it in self._readable if features.rules_of(it) is None)
        return Roster(
            roster.in_use or frozenset(first_in_use),
            roster.readable | {self._release: self._readable},
            roster.servers | {self._server: Listed(self._release, roll_call)},
            roll_call,
        )

    def _without_the_dead(self, roster: Roster) -> Roster:
        dead = {id for id, listed in _silent(roster) if self._silent_rounds[id, listed] >= ROUNDS_TO_ANSWER}
        return _without(roster, dead)

    def _is_mixed(self, roster: Roster) -> bool:
        return any(release != self._release for release in roster.readable)

    def _too_old(self, roster: Roster) -> str | None:
        """Lacking a game is no reason: a host may take one out, and only its own tables then stay shut."""
        known = {None, *self._readable}
        unknown = sorted(it for it in roster.in_use - self._readable if features.rules_of(it) in known)
        if not unknown:
            return None
        return f"the database holds entries from a newer release ({unknown[0]}). Upgrade Tablée to open it"


def _silent(roster: Roster) -> list[tuple[str, Listed]]:
    return [(id, listed) for id, listed in roster.servers.items() if listed.answered < roster.roll_call]


def _without(roster: Roster, gone: set[str]) -> Roster:
    return roster.with_servers({id: listed for id, listed in roster.servers.items() if id not in gone})
