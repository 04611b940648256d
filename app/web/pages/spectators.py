"""The host's list of spectators. A crowd changes all the time, so it is fetched on demand, page by page."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.tables.commands.seating import Remove
from app.tables.refusal import Forbidden, Refusal, require
from app.web.pages.access import TableAccess, resolve_link
from app.web.render.table_info import info_of, role_of
from app.web.site import site_of

router = APIRouter()

PAGE_SIZE = 20


@router.get("/{link_kind}/{code}/spectators")
async def list_spectators(request: Request, page: int = 1) -> Response:
    return _listing(request, await resolve_link(request), page)


@router.post("/{link_kind}/{code}/spectators/{member}/remove")
async def remove_spectator(request: Request, member: int, page: int = 1) -> Response:
    access = await resolve_link(request)
    with suppress(Refusal):  # the list shows what is so, whatever came of it
        await access.room.submit(Remove(member), access.caller)
    return _listing(request, access, page)


def _listing(request: Request, access: TableAccess, page: int) -> Response:
    site, snapshot = site_of(request), access.room.snapshot
    table, role = snapshot.table, role_of(snapshot.table, access.visit, access.caller.key)
    require(role.host, "host_only", Forbidden)
    watching = snapshot.present.difference(table.staying)
    named = [member for member in table.members if member.id in watching and not member.removed]
    nameless = snapshot.watchers - len(watching)
    pages = max(1, -(-len(named) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    shown = named[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    with site.drawing(access.room):
        macros = site.templates[access.visit.language].macros("room/spectators")
        return HTMLResponse(macros.listing(info_of(snapshot), role, shown, nameless, table.host, page, pages))
