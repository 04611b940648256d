"""A table's standings, and its finished games page by page."""

from fastapi import APIRouter, Request, Response

from app.rooms.outage import outage_as_refusal
from app.rooms.room import Room
from app.store.database import Conflict
from app.tables.finished_game import FinishedGame
from app.tables.refusal import table_deleted
from app.tables.standings import standings_of
from app.web.pages.access import resolve_link
from app.web.render.table_info import info_of, role_of
from app.web.site import site_of

router = APIRouter()

PAGE_SIZE = 20


@router.get("/{link_kind}/{code}/history")
async def history(request: Request, until: int | None = None) -> Response:
    """A page is named by its latest game, so that its link keeps its meaning as games are added."""
    access = await resolve_link(request)
    site, snapshot = site_of(request), access.room.snapshot
    table = snapshot.table
    count = table.history.count
    last = count if until is None else min(max(until, 1), count)
    finished = await _games(access.room, last - PAGE_SIZE + 1, last)
    with site.drawing(access.room):
        return site.page(
            request,
            "history/page.html",
            info=info_of(snapshot),
            role=role_of(table, access.visit, access.caller.key),
            standings=standings_of(table),
            finished=finished,
            newer=min(last + PAGE_SIZE, count) if last < count else None,
            older=last - PAGE_SIZE if last > PAGE_SIZE else None,
        )


async def _games(room: Room, first: int, last: int) -> list[tuple[FinishedGame, int]]:
    """The latest first, each with when it ended."""
    with outage_as_refusal():
        try:
            await room.services.summarizer.save_history(room.log)  # a game may have ended this instant
        except Conflict:
            raise table_deleted() from None
        rows = await room.services.store.archive.games(room.code, first, last)
    return [(FinishedGame.decode(body), ended_at) for body, ended_at in rows]
