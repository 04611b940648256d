"""A table's addresses: `/t/{code}`, `/w/{watch}` for watching, and `/s/{watch}` to hide the code."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import NotFound, require
from app.tables.sharing import main_key
from app.web.http.addresses import public_origin
from app.web.identity import Identity, find_table
from app.web.pages.cookies import sent_secret, visited
from app.web.render.languages import language_of
from app.web.render.table_info import LinkKind, Visit
from app.web.site import site_of


class TableAccess(NamedTuple):
    room: Room
    visit: Visit
    caller: Caller


async def resolve_link(visit: HTTPConnection, *, tv: bool = False) -> TableAccess:
    access, _ = await resolve_with_identity(visit, tv=tv)
    return access


async def resolve_with_identity(visit: HTTPConnection, *, tv: bool = False) -> tuple[TableAccess, Identity]:
    link_kind: LinkKind = visit.path_params["link_kind"]
    require(link_kind in ("t", "w", "s"), "no_such_page", NotFound)
    site, typed = site_of(visit), visit.path_params["code"]
    room, identity = await find_table(visit, typed, sent_secret(visit), watch=link_kind != "t")
    key = main_key(room.table, identity.key)
    require(room.table.members, "unknown_table", NotFound)  # a record that someone brought has no room
    if link_kind == "s" and not _has_been_invited(visit, room, key):
        link_kind = "w"
    how = Visit(language_of(visit), public_origin(visit, site.settings), link_kind, tv)
    caller = Caller(None if tv else key, invited=link_kind != "w")
    return TableAccess(room, how, caller), Identity() if tv else identity


def own_address(room: Room) -> str:
    """The table's page, for one of its players."""
    return f"/s/{room.table.watch}" if room.table.settings.hide_code else f"/t/{room.code}"


def _has_been_invited(visit: HTTPConnection, room: Room, key: str | None) -> bool:
    """The watch code alone must never lead to the room's code, and anyone may become a spectator with it."""
    table = room.table
    member = table.member_with(key)
    if table.former_device(key):
        return True
    if member is not None and member.removed:
        return False
    return room.code in visited(visit) or (member is not None and table.has_sat(member))
