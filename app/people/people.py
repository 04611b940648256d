"""What can be done with a person: making one, signing a device out, and forgetting."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

from app.background import running
from app.people.devices import Device, Devices, device_id
from app.people.memberships import Memberships
from app.people.pairing import Pairings
from app.people.recovery import RecoveryLinks
from app.people.seats import Seats
from app.people.watcher import DeviceWatcher
from app.rooms.codes import key_of
from app.rooms.outage import outage_as_refusal
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.store.database import Unavailable
from app.tables import summary
from app.tables.refusal import NotFound, Refusal, Unsure

UNUSED_DAYS = 90
_TIDY_EVERY = 600_000

# Given the ids of a device that is signed out and of one that stays, passes on what the first has made.
PassOn: TypeAlias = Callable[[str, str], Awaitable[None]]


class People:
    def __init__(self, rooms: RoomRegistry, pass_on: PassOn) -> None:
        database, self._clock = rooms.services.store.database, rooms.services.clock
        self.rooms = rooms
        self._pass_on = pass_on
        self.devices = Devices(database, self._clock)
        self.memberships = Memberships(database, self._clock)
        self.pairings = Pairings(database, self._clock)
        self.recovery_links = RecoveryLinks(database, self._clock)
        self.watcher = DeviceWatcher(self.devices)
        self.seats = Seats(self.memberships)

    async def device_with(self, secret: str | None) -> Device | None:
        """The device behind a cookie's secret or a token, if it is a person's."""
        with outage_as_refusal():
            return await self.devices.with_secret(secret) if secret else None

    async def key_at(self, room: Room, secret: str, device: Device | None, *, sharing: bool = False) -> str:
        """The key that this device plays with at this table. `Seats.key_at` tells how it is found."""
        with outage_as_refusal():
            return await self.seats.key_at(room, secret, device, sharing=sharing)

    async def enrol(self, secret: str, label: str, *, program: bool = False) -> Device:
        """The device with this secret, as a new person's if it was nobody's."""
        with outage_as_refusal():
            if (device := await self.devices.with_secret(secret)) is None:
                for id, person in await self.devices.being_signed_out():
                    if id == device_id(secret):  # its old row is still in the way
                        await self._remove_device(id, person)
                await self.devices.add_with_new_person(secret, label, program=program)
                device = await self.devices.with_secret(secret)
        if device is None:
            raise Unsure("database_away")
        return device

    async def link_tables(self, secret: str, device: Device, codes: Sequence[str]) -> None:
        """The seats that this device holds at these tables become the person's."""
        with outage_as_refusal():
            stored = await self.rooms.services.store.summaries.read(codes)
        for code, row in stored.items():
            brief = None if row.behind else summary.decode(row.body)
            if brief is None or brief.seats_of(key_of(code, secret)):  # else there is no need to load it
                with suppress(Refusal):  # a table that cannot be had now is linked when it is next opened
                    await self.key_at(await self.rooms.find(code), secret, device)

    async def note_change(self, person: str) -> None:
        """The person's open pages find their seats anew: here at once, on other servers within a second."""
        await self.devices.note_change(person)
        await self.watcher.look()

    async def sign_out(self, device: Device) -> None:
        """It loses the person's seats at once, and then those that its own key holds too."""
        with outage_as_refusal():
            await self.devices.begin_signing_out(device.id)
            await self.finish_signing_out(device.person)
            await self.watcher.look()

    async def forget(self, secret: str, device: Device) -> list[str]:
        """All seats go to this device, and nothing links them any more. Gives their tables' codes."""
        with outage_as_refusal():
            await self.devices.begin_forgetting(device.person)
            for other in await self.devices.of(device.person):
                if other.id != device.id:
                    await self.devices.begin_signing_out(other.id)
            await self.finish_signing_out(device.person)
            codes = list(await self.memberships.keys(device))
            for code in codes:
                with suppress(NotFound):
                    await self.seats.give_back(await self.rooms.find(code), secret, device)
            await self.devices.delete_person(device.person)
            await self.watcher.look()
        return codes

    async def keep_tidy(self) -> None:
        while True:
            await self.rooms.services.store.activity.awake()
            next_round = self._clock.now() + _TIDY_EVERY
            with suppress(Unavailable):
                await self.pairings.delete_expired()
                await self.devices.delete_unused_people(UNUSED_DAYS)
                for device, person in await self.devices.being_signed_out():  # a crash interrupted these
                    with suppress(Refusal):  # one unreadable table must not hold up the others
                        await self._remove_device(device, person)
            await self._clock.until(next_round)

    async def finish_signing_out(self, person: str) -> None:
        for device, _ in await self.devices.being_signed_out(person):
            await self._remove_device(device, person)

    async def _remove_device(self, device: str, person: str) -> None:
        if staying := await self.devices.of(person):
            await self._pass_on(device, staying[0].id)
        for code, own in (await self.memberships.device_keys(device)).items():
            with suppress(NotFound):
                await self.seats.take_from(await self.rooms.find(code), own, device, person)
        await self.devices.delete(device)


@asynccontextmanager
async def open_people(rooms: RoomRegistry, pass_on: PassOn) -> AsyncIterator[People]:
    people = People(rooms, pass_on)
    async with running(people.watcher.keep_looking, people.keep_tidy):
        yield people
