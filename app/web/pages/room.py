"""The page of a table. Its socket keeps it current from there."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.web.drawing.company import audience_of, company_of
from app.web.drawing.painter import painter_of
from app.web.pages import cookies
from app.web.pages.doors import Entrance, enter
from app.web.site import site_of

router = APIRouter()


@router.api_route("/{door}/{code}", methods=["GET", "HEAD"])
async def room_page(request: Request) -> Response:
    entrance = await enter(request)
    page = _page(request, entrance)
    return cookies.remember(request, page, None if entrance.visit.door == "w" else entrance.room.code)


@router.get("/{door}/{code}/tv")
async def big_screen(request: Request) -> Response:
    return _page(request, await enter(request, tv=True))


@router.post("/{door}/{code}/delete")
async def delete_table(request: Request) -> Response:
    room, _, caller = await enter(request)
    await site_of(request).rooms.delete(room, caller)
    return RedirectResponse("/", 303)


def _page(request: Request, entrance: Entrance) -> Response:
    site, (room, visit, caller) = site_of(request), entrance
    site.limits.admit(room, caller.key)
    moment, edition = room.moment, site.templates[visit.language]
    company, audience = company_of(moment), audience_of(moment.table, visit, caller.key)
    pieces = painter_of(moment, edition).page(audience)
    return site.page(
        request, "room/page.html", company=company, audience=audience, step=moment.table.step, **pieces
    )
