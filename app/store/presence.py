"""Who is at which table on which server. A server's rows count only while it keeps calling in."""

import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, true, update

from app.store.database import Database, in_chunks
from app.store.schema import presence, servers

_ALIVE = 5_000
_FORGOTTEN = 60_000


class Crowd(NamedTuple):
    members: frozenset[int] = frozenset()
    strangers: int = 0  # watchers who have given no name
    looking: frozenset[int] = frozenset()  # players with a page of the table that is visible

    def plus(self, other: "Crowd") -> "Crowd":
        return Crowd(
            self.members | other.members, self.strangers + other.strangers, self.looking | other.looking
        )


NOBODY = Crowd()


class PresenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = secrets.token_hex(8)

    async def heartbeat(self) -> bool:
        """False if the others had given this server up, so that its rows are gone."""
        now = self._database.now
        mine = update(servers).where(servers.c.id == self._server).values(seen_at=now)
        if await self._database.run(mine.returning(servers.c.id)):
            return True
        await self._database.run(delete(servers).where(servers.c.seen_at < now - _FORGOTTEN))
        await self._database.run(insert(servers).values(id=self._server, seen_at=now))
        return False

    async def deregister(self) -> None:
        await self._database.run(delete(servers).where(servers.c.id == self._server))

    async def publish(self, crowds: Mapping[str, Crowd]) -> None:
        mine = presence.c.server == self._server
        for chunk in in_chunks([code for code, crowd in crowds.items() if crowd == NOBODY]):
            await self._database.run(delete(presence).where(mine, presence.c.code.in_(chunk)))
        rows = [
            {
                "code": code,
                "server": self._server,
                "members": " ".join(map(str, crowd.members)),
                "strangers": crowd.strangers,
                "looking": " ".join(map(str, crowd.looking)),
            }
            for code, crowd in crowds.items()
            if crowd != NOBODY
        ]
        if rows:
            new = self._database.insert(presence)
            changed = {name: new.excluded[name] for name in Crowd._fields}
            await self._database.run(
                new.on_conflict_do_update(index_elements=["code", "server"], set_=changed), rows
            )

    async def elsewhere(self, codes: Sequence[str]) -> dict[str, Crowd]:
        """Who is at these tables through the other servers."""
        return await self._crowds(codes, servers.c.id != self._server)

    async def everywhere(self, codes: Sequence[str]) -> dict[str, Crowd]:
        """Who is at these tables through any server, as far as that has been published."""
        return await self._crowds(codes, true())

    async def _crowds(self, codes: Sequence[str], through: ColumnElement[bool]) -> dict[str, Crowd]:
        alive = (
            select(presence.c.code, presence.c.members, presence.c.strangers, presence.c.looking)
            .join(servers)
            .where(through, servers.c.seen_at > self._database.now - _ALIVE)
        )
        crowds: dict[str, Crowd] = {}
        for chunk in in_chunks(codes):
            for code, members, strangers, looking in await self._database.run(
                alive.where(presence.c.code.in_(chunk))
            ):
                crowd = Crowd(_ids(members), strangers, _ids(looking))
                crowds[code] = crowds.get(code, NOBODY).plus(crowd)
        return crowds


def _ids(listed: str) -> frozenset[int]:
    return frozenset(map(int, listed.split()))
