"""A table's addresses: `/t/{code}`, `/w/{watch}` for watching, and `/s/{watch}` to hide the code."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import NotFound, require
from app.tables.sharing import main_key
from app.web.http.addresses import public_origin
from app.web.pages.cookies import key_at, visited
from app.web.render.languages import language_of
from app.web.render.table_info import LinkKind, Visit
from app.web.site import site_of


class TableAccess(NamedTuple):
    room: Room
    visit: Visit
    caller: Caller


async def resolve_link(visit: HTTPConnection, *, tv: bool = False) -> TableAccess:
    link_kind: LinkKind = visit.path_params["link_kind"]
    require(link_kind in ("t", "w", "s"), "no_such_page", NotFound)
    site = site_of(visit)
    room = await site.find(
        visit, visit.path_params["code"], lambda code: key_at(visit, code), watch=link_kind != "t"
    )
    require(room.table.members, "unknown_table", NotFound)  # a record that someone brought has no room
    if link_kind == "s" and not _has_been_invited(visit, room):
        link_kind = "w"
    key = None if tv else main_key(room.table, key_at(visit, room.code))
    how = Visit(language_of(visit), public_origin(visit, site.settings), link_kind, tv)
    return TableAccess(room, how, Caller(key, invited=link_kind != "w"))


def _has_been_invited(visit: HTTPConnection, room: Room) -> bool:
    """The watch code alone must never lead to the room's code, and anyone may become a spectator with it."""
    table, key = room.table, main_key(room.table, key_at(visit, room.code))
    member = table.member_with(key)
    if table.former_device(key):
        return True
    if member is not None and member.removed:
        return False
    return room.code in visited(visit) or (member is not None and table.has_sat(member))
