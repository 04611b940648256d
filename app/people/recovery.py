"""The link that someone keeps, to get their tables back when every device is lost."""

from sqlalchemy import delete, insert, select, update

from app.people.devices import hashed
from app.rooms.codes import new_token
from app.store.clock import Clock
from app.store.database import Database
from app.store.schema import recovery_links

MOST_LINKS = 10  # a person has several only if each of two who became one had kept a link

_ROW = recovery_links.c


class RecoveryLinks:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def replace(self, person: str) -> str:
        """A new link's secret. All earlier ones stop working.

        They are looked up first, or the two requests of a double tap could delete each other's link.
        """
        earlier = [row.id for row in await self._database.run(select(_ROW.id).where(_ROW.person == person))]
        secret = new_token()
        row = {"id": hashed("recovery", secret), "person": person, "made_at": self._clock.now()}
        await self._database.run(insert(recovery_links).values(row))
        await self._database.run(delete(recovery_links).where(_ROW.id.in_(earlier)))
        return secret

    async def person_with(self, secret: str) -> str | None:
        rows = await self._database.run(select(_ROW.person).where(_ROW.id == hashed("recovery", secret)))
        return rows[0].person if rows else None

    async def exists_for(self, person: str) -> bool:
        return bool(await self._database.run(select(_ROW.id).where(_ROW.person == person).limit(1)))

    async def move(self, person: str, to: str) -> None:
        await self._database.run(update(recovery_links).where(_ROW.person == person).values(person=to))
        newest = select(_ROW.id).where(_ROW.person == to).order_by(_ROW.made_at.desc()).limit(MOST_LINKS)
        await self._database.run(
            delete(recovery_links).where(_ROW.person == to, _ROW.id.not_in(newest.correlate(None)))
        )
