"""People and their devices, as they are stored. A device is the hash of a cookie's secret or of a token."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, insert, select, update

from app.durations import DAY
from app.store.clock import Clock
from app.store.database import Database, in_chunks
from app.store.schema import devices, memberships, people


class Device(NamedTuple):
    id: str
    person: str
    label: str  # such as "Firefox · Android"
    program: bool  # it came through the JSON interface
    added_at: int  # on the play clock
    seen_at: int  # likewise, to within a day
    version: int  # the person's: it grows when their open pages have to find their seats anew
    forgetting: bool  # "Forget me" has begun, and its seats are going back to this device


_DEVICES = select(
    *(devices.c[name] for name in ("id", "person", "label", "program", "added_at", "seen_at")),
    people.c.version,
    people.c.forgetting,
).join(people)


def hashed(purpose: str, secret: str) -> str:
    """What is stored of a secret. With the purpose in it, one kind never passes for another."""
    return sha256(f"{purpose}:{secret}".encode(errors="replace")).hexdigest()[:32]


def device_id(secret: str) -> str:
    return hashed("device", secret)


class Devices:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def with_secret(self, secret: str) -> Device | None:
        device = await self.with_id(device_id(secret))
        if device is not None and (now := self._clock.now()) - device.seen_at > DAY:
            await self._database.run(update(devices).where(devices.c.id == device.id).values(seen_at=now))
            return device._replace(seen_at=now)
        return device

    async def with_id(self, id: str) -> Device | None:
        return next(iter(await self._signed_in(devices.c.id == id)), None)

    async def with_ids(self, ids: Sequence[str]) -> list[Device]:
        return [
            device for chunk in in_chunks(ids) for device in await self._signed_in(devices.c.id.in_(chunk))
        ]

    async def of(self, person: str) -> list[Device]:
        """Those added first come first."""
        return await self._signed_in(devices.c.person == person)

    async def add_with_new_person(self, secret: str, label: str, *, program: bool) -> None:
        """Nothing is added if the secret is known. The spare person then goes with the unused ones."""
        person, now = secrets.token_hex(16), self._clock.now()
        await self._database.run(insert(people).values(id=person, made_at=now))
        row = {"person": person, "label": label, "program": program, "added_at": now, "seen_at": now}
        await self._database.run(
            self._database.insert(devices).values(id=device_id(secret), **row).on_conflict_do_nothing()
        )

    async def move(self, person: str, to: str) -> None:
        await self._database.run(update(devices).where(devices.c.person == person).values(person=to))

    async def begin_signing_out(self, id: str) -> None:
        await self._database.run(update(devices).where(devices.c.id == id).values(signed_out=True))

    async def being_signed_out(self, person: str | None = None) -> list[tuple[str, str]]:
        """Each such device with its person: of one person, or of all."""
        query = select(devices.c.id, devices.c.person).where(devices.c.signed_out)
        rows = await self._database.run(query if person is None else query.where(devices.c.person == person))
        return [(row.id, row.person) for row in rows]

    async def delete(self, id: str) -> None:
        await self._database.run(delete(devices).where(devices.c.id == id))

    async def note_change(self, person: str) -> None:
        await self._database.run(
            update(people).where(people.c.id == person).values(version=people.c.version + 1)
        )

    async def begin_forgetting(self, person: str) -> None:
        await self._database.run(update(people).where(people.c.id == person).values(forgetting=True))

    async def delete_person(self, person: str) -> None:
        await self._database.run(delete(people).where(people.c.id == person))

    async def delete_unused_people(self, days: int) -> None:
        """Those who have no table left, and none of whose devices has come for that long."""
        since = self._clock.now() - days * DAY
        seen = exists().where(devices.c.person == people.c.id, devices.c.seen_at > since)
        at_a_table = exists().where(memberships.c.person == people.c.id)
        await self._database.run(delete(people).where(people.c.made_at < since, ~seen, ~at_a_table))

    async def _signed_in(self, condition: ColumnElement[bool]) -> list[Device]:
        query = _DEVICES.where(condition, ~devices.c.signed_out).order_by(devices.c.added_at, devices.c.id)
        return [Device(*row) for row in await self._database.run(query)]
