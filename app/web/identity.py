"""Who a cookie's secret or a token is at one table."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.people.devices import Device
from app.rooms.codes import key_of
from app.rooms.room import Room
from app.web.site import site_of


class Identity(NamedTuple):
    secret: str | None = None
    key: str | None = None  # the one to play with. It is the secret's own until the device is linked.
    device: Device | None = None


async def identity_at(
    visit: HTTPConnection, room: Room, secret: str | None, *, sharing: bool = False
) -> Identity:
    if not secret:
        return Identity()
    people, own = site_of(visit).people, key_of(room.code, secret)
    while True:
        member = room.table.keys.get(own)
        device = await people.device_with(secret)
        key = await people.key_at(room, secret, device, sharing=sharing)
        if room.table.keys.get(own) == member:  # else the seat was linked meanwhile, perhaps by another page
            return Identity(secret, key, device)


async def find_table(
    visit: HTTPConnection, typed: str, secret: str | None, *, watch: bool = False
) -> tuple[Room, Identity]:
    """The room with this code, and who the holder of this secret is there."""
    site = site_of(visit)
    room = await site.look_up(visit, typed, watch=watch)
    identity = await identity_at(visit, room, secret)
    site.check_guessing(visit, room, identity.key)
    return room, identity
