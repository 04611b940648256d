"""The code that adds a device. One device shows it, another uses it, and the first confirms by a number."""

import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, or_, select, update

from app.people.devices import Device, hashed
from app.rooms.codes import new_code, read_code
from app.store.clock import Clock
from app.store.database import Database
from app.store.schema import pairings

CODE_LENGTH = 9
CODE_MINUTES = 10

_ROW = pairings.c


class Pairing(NamedTuple):
    device: str  # the one that shows the code
    asker: str | None  # the one that has used it
    number: str | None  # both show it from then on


class Pairings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def begin(self, device: Device) -> str:
        """A new code, in place of any that this device showed before."""
        code, expires_at = new_code(CODE_LENGTH), self._clock.now() + CODE_MINUTES * 60_000
        row = {"code": _stored(code), "expires_at": expires_at, "asker": None, "number": None}
        new = self._database.insert(pairings).values(device=device.id, **row)
        await self._database.run(new.on_conflict_do_update(index_elements=["device"], set_=row))
        return code

    async def with_code(self, typed: str) -> Pairing | None:
        """While the code can still be used."""
        return await self._find(_ROW.code == _stored(typed), _ROW.asker.is_(None))

    async def use(self, typed: str, asker: Device) -> Pairing | None:
        """Of two devices that use one code at once, on whichever servers, only one gets it."""
        await self._database.run(delete(pairings).where(_ROW.asker == asker.id))
        await self._database.run(
            update(pairings)
            .where(_ROW.code == _stored(typed), _ROW.asker.is_(None))
            .values(asker=asker.id, number=f"{secrets.randbelow(10_000):04}")
        )
        return await self.asked_by(asker)

    async def shown_by(self, device: Device) -> Pairing | None:
        return await self._find(_ROW.device == device.id)

    async def asked_by(self, device: Device) -> Pairing | None:
        return await self._find(_ROW.asker == device.id)

    async def end(self, device: Device) -> None:
        """Either of the two devices may."""
        await self._database.run(
            delete(pairings).where(or_(_ROW.device == device.id, _ROW.asker == device.id))
        )

    async def delete_expired(self) -> None:
        await self._database.run(delete(pairings).where(_ROW.expires_at <= self._clock.now()))

    async def _find(self, *conditions: ColumnElement[bool]) -> Pairing | None:
        query = select(_ROW.device, _ROW.asker, _ROW.number).where(_ROW.expires_at > self._clock.now())
        rows = await self._database.run(query.where(*conditions))
        return Pairing(*rows[0]) if rows else None


def _stored(typed: str) -> str:
    return hashed("pairing", read_code(typed, CODE_LENGTH) or "")
