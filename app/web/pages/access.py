"""The three addresses of a table: `/t/{code}`, `/w/{watch}` for watching, and `/s/{watch}` for members."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import NotFound, require
from app.web.http.addresses import public_origin
from app.web.pages.cookies import key_at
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
    key = None if tv else key_at(visit, room.code)
    # The watch code alone must never lead to the room's code, and anyone may become a spectator with it.
    member = room.table.member_with(key)
    has_sat = member is not None and not member.removed and (member.left or member.id in room.table.seats)
    if link_kind == "s" and not has_sat:
        link_kind = "w"
    how = Visit(language_of(visit), public_origin(visit, site.settings), link_kind, tv)
    return TableAccess(room, how, Caller(key, invited=link_kind != "w"))
