"""Tables at which a person has two seats, because two of their devices came with one each.

They choose which to play on all devices. The other is only set aside, so they can change their mind.
"""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from app.people.devices import Device
from app.people.memberships import Membership
from app.people.people import People
from app.rooms.room import Room
from app.tables.members import Member, MemberId
from app.tables.refusal import Refusal
from app.tables.table import Table


class Choice(NamedTuple):
    table: Table
    seats: tuple[Member, ...]  # in the table's order
    played_here: Member
    made: bool


async def choices_of(people: People, device: Device) -> list[Choice]:
    by_table: dict[str, list[Membership]] = defaultdict(list)
    for membership in await people.memberships.of(device):
        by_table[membership.code].append(membership)
    choices = []
    for code, memberships in by_table.items():
        with suppress(Refusal):
            if len(memberships) > 1 and (
                choice := _choice((await people.rooms.find(code)).table, memberships)
            ):
                choices.append(choice)
    return choices


async def choose(people: People, device: Device, room: Room, member: MemberId) -> None:
    for membership in await people.memberships.of(device, room.code):
        if room.table.keys.get(membership.key) == member:
            await people.memberships.prefer(device.person, room.code, membership.key)
            await people.note_change(device.person)
            return
    raise Refusal("no_such_member")


def _choice(table: Table, memberships: list[Membership]) -> Choice | None:
    seated = [each for each in memberships if table.seat_with(each.key) is not None]
    members = [table.keys[each.key] for each in seated]
    if len(set(members)) < 2:
        return None
    seats = tuple(member for member in table.seated if member.id in members)
    return Choice(table, seats, table.members[members[0]], made=seated[0].preference > seated[1].preference)
