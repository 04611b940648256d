"""The stored subscriptions. Each belongs to a device, and goes when that is signed out or forgotten."""

from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import delete, select

from app.push.values import Subscription
from app.store.database import Database, in_chunks
from app.store.schema import devices, memberships
from app.store.schema import push_subscriptions as stored

MOST_PER_DEVICE = 10

COLUMNS = [stored.c[name] for name in Subscription._fields]


def id_of(subscription: Subscription) -> str:
    return _id(subscription.device, subscription.endpoint)


def _id(device: str, endpoint: str) -> str:
    return sha256(f"{device} {endpoint}".encode(errors="replace")).hexdigest()[:32]


class Subscriptions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, subscription: Subscription) -> None:
        """Or bring it up to date. Raises `Conflict` if the device is gone."""
        row = subscription._asdict() | {"added_at": self._database.now}
        new = self._database.insert(stored).values(id=id_of(subscription), **row)
        await self._database.run(new.on_conflict_do_update(index_elements=["id"], set_=row))
        # A browser that has become another device must hear no more of its former person's tables.
        own = stored.c.device == subscription.device
        await self._database.run(delete(stored).where(stored.c.endpoint == subscription.endpoint, ~own))
        newest = select(stored.c.id).where(own).order_by(stored.c.added_at.desc()).limit(MOST_PER_DEVICE)
        await self._database.run(delete(stored).where(own, stored.c.id.not_in(newest.correlate(None))))

    async def remove(self, device: str, endpoint: str | None) -> None:
        """One of the device's, or all of them."""
        own = delete(stored).where(stored.c.device == device)
        await self._database.run(own if endpoint is None else own.where(stored.c.id == _id(device, endpoint)))

    async def of(self, device: str) -> list[Subscription]:
        rows = await self._database.run(select(*COLUMNS).where(stored.c.device == device))
        return [Subscription(*row) for row in rows]

    async def exist(self) -> bool:
        return bool(await self._database.run(select(stored.c.id).limit(1)))

    async def at_tables(self, codes: Sequence[str]) -> dict[str, dict[str, set[str]]]:
        """The subscriptions' ids, by table and by person. A table with no subscriber is left out."""
        query = (
            select(memberships.c.code, memberships.c.person, stored.c.id)
            .join(devices, devices.c.person == memberships.c.person)
            .join(stored, stored.c.device == devices.c.id)
        )
        found: dict[str, dict[str, set[str]]] = {}
        for chunk in in_chunks(codes):
            for code, person, id in await self._database.run(query.where(memberships.c.code.in_(chunk))):
                found.setdefault(code, {}).setdefault(person, set()).add(id)
        return found
