"""The list of a database's servers, with what each of them can read.

It is one row that is replaced whole, and only if nobody has changed it meanwhile. So a server that joins
and a feature that comes into use can never overlook each other.
"""

from collections.abc import Callable

import msgspec
from sqlalchemy import bindparam, select

from app.store.database import Database
from app.store.schema import roster

_CHANGED = select(roster.c.version, roster.c.body).where(roster.c.version != bindparam("known"))


class Listed(msgspec.Struct, frozen=True):
    release: str
    asked_at: int | None = None  # on the play clock, while it owes the others an answer


class Roster(msgspec.Struct, frozen=True):
    """Stored as JSON. An older release drops a field that it does not know."""

    in_use: frozenset[str] = frozenset()  # the features that entries may hold; it only grows
    readable: dict[str, frozenset[str]] = {}  # by release
    servers: dict[str, Listed] = {}

    def with_servers(self, servers: dict[str, Listed]) -> "Roster":
        readable = {server.release: self.readable[server.release] for server in servers.values()}
        return msgspec.structs.replace(self, servers=servers, readable=readable)

    def without(self, server: str) -> "Roster":
        return self.with_servers({id: listed for id, listed in self.servers.items() if id != server})


class RosterStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._version = 0
        self.latest = Roster()

    async def change(self, changed: Callable[[Roster], Roster]) -> None:
        """Read it, and write only if `changed` gives something else. That may be called several times."""
        while True:
            for version, body in await self._database.run(_CHANGED, [{"known": self._version}]):
                self._version, self.latest = version, msgspec.json.decode(body, type=Roster)
            version, after = self._version, changed(self.latest)
            if after == self.latest:
                return
            row = {"version": version + 1, "body": msgspec.json.encode(after).decode()}
            new = self._database.insert(roster).values(id=1, **row)
            swap = new.on_conflict_do_update(
                index_elements=["id"], set_=row, where=roster.c.version == version
            )
            if await self._database.run(swap.returning(roster.c.version)):
                self._version, self.latest = version + 1, after
                return
