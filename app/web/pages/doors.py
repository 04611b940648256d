"""The three addresses of a table: `/t/{code}`, `/w/{watch}` for watching, and `/s/{watch}` for members."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.rooms.commands.base import Caller
from app.rooms.refusal import NotFound, require
from app.rooms.room import Room
from app.web.addresses import public_origin
from app.web.drawing.company import Door, Visit
from app.web.languages import language_of
from app.web.pages.cookies import key_at
from app.web.site import site_of


class Entrance(NamedTuple):
    room: Room
    visit: Visit
    caller: Caller


async def enter(visit: HTTPConnection, *, tv: bool = False) -> Entrance:
    door: Door = visit.path_params["door"]
    require(door in ("t", "w", "s"), "no_such_page", NotFound)
    site = site_of(visit)
    room = await site.find(
        visit, visit.path_params["code"], lambda code: key_at(visit, code), watch=door != "t"
    )
    require(room.table.members, "unknown_table", NotFound)  # a record that someone brought has no room
    key = None if tv else key_at(visit, room.code)
    # The watch code alone must never lead to the room's code, and anyone may become a spectator with it.
    member = room.table.member_with(key)
    has_sat = member is not None and not member.removed and (member.left or member.id in room.table.seats)
    if door == "s" and not has_sat:
        door = "w"
    how = Visit(language_of(visit), public_origin(visit, site.settings), door, tv)
    return Entrance(room, how, Caller(key, invited=door != "w"))
