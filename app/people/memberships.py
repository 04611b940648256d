"""Which key a person has at which table, as it is stored.

A person has one key at a table, or several when two of their devices came with a seat each. The one with the
highest `preference` counts. While none is preferred, each device keeps to the one that it brought.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete, exists, func, literal, select, update

from app.people.devices import Device
from app.store.clock import Clock
from app.store.database import Conflict, Database
from app.store.schema import device_keys, memberships

_ROW = memberships.c


class Membership(NamedTuple):
    code: str
    key: str
    preference: int


class Memberships:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def of(self, device: Device, code: str | None = None) -> list[Membership]:
        """The person's, at one table or at all. At each table, the one that this device plays comes first."""
        query = (
            select(_ROW.code, _ROW.key, _ROW.preference)
            .where(_ROW.person == device.person)
            .order_by(_ROW.preference.desc(), _ROW.brought_by != device.id, _ROW.added_at.desc(), _ROW.key)
        )
        rows = await self._database.run(query if code is None else query.where(_ROW.code == code))
        return [Membership(*row) for row in rows]

    async def keys(self, device: Device) -> dict[str, str]:
        """The key that this device plays with, by the table's code. It may have lost its seat since."""
        keys: dict[str, str] = {}
        for membership in await self.of(device):
            keys.setdefault(membership.code, membership.key)
        return keys

    async def people_behind(self, code: str, keys: Collection[str]) -> dict[str, set[str]]:
        """For each of these keys that someone plays with: who."""
        other = memberships.alias()
        set_aside = exists().where(
            other.c.person == _ROW.person, other.c.code == code, other.c.preference > _ROW.preference
        )
        query = select(_ROW.key, _ROW.person).where(_ROW.code == code, _ROW.key.in_(keys), ~set_aside)
        found: dict[str, set[str]] = {}
        for key, person in await self._database.run(query):
            found.setdefault(key, set()).add(person)
        return found

    async def count(self, person: str) -> int:
        count: int = (await self._database.run(select(func.count()).where(_ROW.person == person)))[0][0]
        return count

    async def add(self, person: str, device: str, code: str, key: str) -> bool:
        """False if the person or the table is gone."""
        row = {
            "person": person,
            "code": code,
            "key": key,
            "brought_by": device,
            "added_at": self._clock.now(),
        }
        with suppress(Conflict):
            await self._database.run(self._database.insert(memberships).values(row).on_conflict_do_nothing())
            return True
        return False

    async def prefer(self, person: str, code: str, key: str) -> None:
        other = memberships.alias()
        highest = select(func.max(other.c.preference)).where(other.c.person == person, other.c.code == code)
        await self._database.run(
            update(memberships)
            .where(_ROW.person == person, _ROW.code == code, _ROW.key == key)
            .values(preference=highest.scalar_subquery() + 1)
        )

    async def reopen_choices(self, person: str, other: str) -> set[str]:
        """The tables at which both have a key. What either preferred there no longer settles anything."""
        theirs = select(_ROW.code).where(_ROW.person == other).correlate(None)
        query = select(_ROW.code).where(_ROW.person == person, _ROW.code.in_(theirs))
        codes = {row.code for row in await self._database.run(query)}
        await self._database.run(
            update(memberships)
            .where(_ROW.person.in_([person, other]), _ROW.code.in_(codes))
            .values(preference=0)
        )
        return codes

    async def copy(self, person: str, to: str) -> None:
        kept = [column for column in _ROW if column is not _ROW.person]
        rows = select(literal(to), *kept).where(_ROW.person == person)
        copies = self._database.insert(memberships).from_select([_ROW.person, *kept], rows)
        await self._database.run(copies.on_conflict_do_nothing())

    async def remove(self, person: str, code: str) -> None:
        await self._database.run(delete(memberships).where(_ROW.person == person, _ROW.code == code))

    async def note_device_key(self, device: str, code: str, key: str) -> bool:
        """The device's own key is to hold the person's seat too. False if the device or the table is gone."""
        row = {"device": device, "code": code, "key": key}
        with suppress(Conflict):
            await self._database.run(self._database.insert(device_keys).values(row).on_conflict_do_nothing())
            return True
        return False

    async def device_keys(self, device: str) -> dict[str, str]:
        query = select(device_keys.c.code, device_keys.c.key).where(device_keys.c.device == device)
        return {row.code: row.key for row in await self._database.run(query)}
