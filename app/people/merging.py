"""Two people turn out to be one: by a code that was confirmed, or by a recovery link."""

from contextlib import suppress

from app.people.devices import Device
from app.people.people import People
from app.people.seats import MOST_TABLES
from app.tables.refusal import NotFound, Refusal, require

MOST_DEVICES = 20
_MOST_TABLES_TOGETHER = 2 * MOST_TABLES


async def confirm(people: People, device: Device, number: str) -> None:
    """The device that showed a code says that the other one shows this number."""
    pairing = await people.pairings.shown_by(device)
    asker = await people.devices.with_id(pairing.asker) if pairing and pairing.asker else None
    if pairing is None or asker is None or pairing.number != number:
        raise NotFound("no_such_request")
    require(not await _beyond_the_limit(people, asker.person, device.person), "too_many_devices")
    await _merge(people, asker, into=device.person)
    await people.pairings.end(device)


async def recover(people: People, device: Device, person: str) -> None:
    """Lost devices must not keep their owner out, so those unused for longest make room."""
    for unused in await _beyond_the_limit(people, device.person, person):
        await people.sign_out(unused)
    await _merge(people, device, into=person)


async def _beyond_the_limit(people: People, coming: str, person: str) -> list[Device]:
    if coming == person:
        return []
    room = MOST_DEVICES - len(await people.devices.of(coming))
    return sorted(await people.devices.of(person), key=lambda device: -device.seen_at)[max(room, 0) :]


async def _merge(people: People, device: Device, *, into: str) -> None:
    """Each step is one statement, and a crash between any two leaves every device with its seats."""
    person = device.person
    if person == into:
        return
    forgetting = device.forgetting or any(other.forgetting for other in await people.devices.of(into))
    require(not forgetting, "being_forgotten")
    together = await people.memberships.count(person) + await people.memberships.count(into)
    require(together <= _MOST_TABLES_TOGETHER, "too_many_linked_tables")
    await people.finish_signing_out(person)
    in_common = await people.memberships.reopen_choices(person, into)
    await people.memberships.copy(person, into)
    await people.recovery_links.move(person, into)
    await people.devices.move(person, into)
    await people.memberships.copy(person, into)  # a seat that was taken meanwhile
    await people.devices.delete_person(person)
    for code in in_common:
        with suppress(Refusal):  # if the table cannot be had, it is settled at the next visit
            await people.seats.settle(await people.rooms.find(code), device._replace(person=into))
    await people.note_change(into)
