"""Which key a device plays with at a table.

Alone, a device plays with its own key, which its secret gives. Once it is linked, its seat passes to a key of
the person's, which no secret gives. So a device that is signed out is left with nothing.

In two cases the device's own key holds the seat as well, until it is signed out: where other people play on
that device, since their keys derive from it, and for a program, whose moves then need no look-up.
"""

from itertools import count

from app.people.devices import Device, hashed
from app.people.memberships import Memberships
from app.rooms.codes import key_of
from app.rooms.room import Room
from app.tables.commands.base import Command
from app.tables.commands.linking import AddKey, DropKey, ReplaceKey, knows
from app.tables.refusal import Refusal
from app.tables.sharing import derived_key
from app.tables.table import Table

MOST_TABLES = 1000  # for one person. A seat beyond these stays with the device that took it.


class Seats:
    def __init__(self, memberships: Memberships) -> None:
        self._memberships = memberships

    async def key_at(self, room: Room, secret: str, device: Device | None, *, sharing: bool = False) -> str:
        """The key to play with. A seat that the device still holds alone becomes the person's on the way.

        With `sharing`, other people are about to sit down on this device.
        """
        own = key_of(room.code, secret)
        if device is None:
            return own
        if device.forgetting:
            await self.give_back(room, secret, device)
            return own
        keeps_own = sharing or device.program or own in room.table.shared_devices
        keys = await self._keys(room, device)
        if not keys and await self._memberships.count(device.person) >= MOST_TABLES:
            return own
        if _holds_alone(room.table, own, keys) and (own in room.table.keys or not keeps_own):
            await self._adopt(room, own, device.id, device.person, keeps_own=keeps_own)
            keys = await self._keys(room, device)
        key = await self._choose(room, device, keys)
        if not keeps_own:
            return key
        unlike = key in room.table.keys and room.table.keys.get(own) != room.table.keys[key]
        if unlike and await self._memberships.note_device_key(device.id, room.code, own):
            await _submit(room, AddKey(key, own))
        return own

    async def settle(self, room: Room, device: Device) -> None:
        """If only one of the person's keys holds a seat at this table, that one counts."""
        seated = [key for key in await self._keys(room, device) if room.table.seat_with(key) is not None]
        if len(seated) == 1:
            await self._memberships.prefer(device.person, room.code, seated[0])

    async def take_from(self, room: Room, own: str, device: str, person: str) -> None:
        """A device is signed out where its own key held the seat too. The seat is never left with no key."""
        if list(room.table.keys.values()).count(room.table.keys.get(own, -1)) == 1:
            await self._adopt(room, own, device, person, keeps_own=False)
        await _submit(room, DropKey(own))

    async def give_back(self, room: Room, secret: str, device: Device) -> None:
        """The person's seat goes to this device alone. A second seat stays on it, as on a shared device."""
        own = key_of(room.code, secret)
        for key in await self._keys(room, device):
            member = room.table.keys.get(key)
            if room.table.keys.get(own, member) == member:
                await _submit(room, ReplaceKey(key, own))
            elif member is not None and room.table.seat_with(key) is not None:
                await _submit(room, ReplaceKey(key, derived_key(own, member)))
        await self._memberships.remove(device.person, room.code)

    async def _keys(self, room: Room, device: Device) -> list[str]:
        """The person's keys at this table. One that has just sat down is recorded here."""
        keys = [membership.key for membership in await self._memberships.of(device, room.code)]
        first = _person_key(device.person, room.code, 0)
        if first not in keys and knows(room.table, first):
            await self._memberships.add(device.person, device.id, room.code, first)
            keys.append(first)
        return keys

    async def _choose(self, room: Room, device: Device, keys: list[str]) -> str:
        """A seat goes before a spectator's name, and that before a key which holds nothing any more."""
        table = room.table
        worth = {
            key: (table.seat_with(key) is not None, key in table.keys, knows(table, key)) for key in keys
        }
        best = max(keys, key=worth.__getitem__, default=_person_key(device.person, room.code, 0))
        if keys and best != keys[0]:
            await self._memberships.prefer(device.person, room.code, best)
        return best

    async def _adopt(self, room: Room, own: str, device: str, person: str, *, keeps_own: bool) -> None:
        """The rows are written first, so that no crash leaves a seat with a key that nobody has."""
        candidates = (_person_key(person, room.code, number) for number in count())
        key = next(
            key for key in candidates if key not in room.table.keys and not _taken(room.table, key, own)
        )
        if keeps_own and not await self._memberships.note_device_key(device, room.code, own):
            return
        if await self._memberships.add(person, device, room.code, key):
            await _submit(room, AddKey(own, key) if keeps_own else ReplaceKey(own, key))


def _person_key(person: str, code: str, number: int) -> str:
    """The same on all of a person's devices, so that two of them in one lobby take one seat."""
    return hashed("person", f"{person}:{code}:{number}")


def _taken(table: Table, key: str, own: str) -> bool:
    """A key that could take back one seat may be given that same seat, but no other."""
    former = table.former_device(key)
    return table.claim_by(key) is not None or (former is not None and former.member != table.keys.get(own))


def _holds_alone(table: Table, own: str, keys: list[str]) -> bool:
    member = table.keys.get(own)
    return knows(table, own) and (member is None or all(table.keys.get(key) != member for key in keys))


async def _submit(room: Room, command: Command) -> None:
    """Two pages may try the same at once. The second finds it done."""
    try:
        await room.submit(command)
    except Refusal as refusal:
        if refusal.code != "stale":
            raise
