"""The page of a table. Its socket keeps it current from there."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.tables.sharing import shared_seats
from app.web.pages import cookies
from app.web.pages.access import TableAccess, resolve_link, resolve_with_identity
from app.web.render.renderer import renderer_of
from app.web.render.table_info import info_of, role_of
from app.web.render.viewpoint import viewpoint_of
from app.web.site import site_of

router = APIRouter()


@router.get("/{link_kind}/{code}")
async def room_page(request: Request) -> Response:
    async with site_of(request).greetings.turn(request.path_params["code"]):
        access, identity = await resolve_with_identity(request)
        visited = set(cookies.visited(request)) - {access.room.code}
        return _page(request, access, other_tables=bool(identity.device or visited))


@router.get("/{link_kind}/{code}/tv")
async def big_screen(request: Request) -> Response:
    return _page(request, await resolve_link(request, tv=True))


@router.post("/{link_kind}/{code}/delete")
async def delete_table(request: Request) -> Response:
    room, _, caller = await resolve_link(request)
    await site_of(request).rooms.delete(room, caller)
    return cookies.note_deletion(request, RedirectResponse("/", 303), room.code)


def _page(request: Request, access: TableAccess, *, other_tables: bool = False) -> Response:
    site, (room, visit, caller) = site_of(request), access
    site.limits.admit(room, caller.key)
    snapshot, templates = room.snapshot, site.templates[visit.language]
    info, role = info_of(snapshot), role_of(snapshot.table, visit, caller.key)
    with site.drawing(room):
        viewpoint = viewpoint_of(snapshot.table, role.seat, shared_seats(snapshot.table, caller.key), None)
        pieces = renderer_of(snapshot, templates).page(role, viewpoint)
        page = site.page(request, "room/page.html", info=info, role=role, other_tables=other_tables, **pieces)
    return cookies.remember(request, page, None if visit.link_kind == "w" else room.code)
