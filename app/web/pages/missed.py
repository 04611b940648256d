"""“Since you left”: the turns of a running game that a player has missed, as their seat saw them."""

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from app.tables.missed import last_seen, turns_since
from app.tables.progress import match_of
from app.tables.sharing import shared_seats
from app.web.pages.access import resolve_link
from app.web.render.frames import frame_after
from app.web.render.table_info import info_of
from app.web.site import site_of
from engine.timeline import replaying
from engine.values import Onlooker

router = APIRouter()

MOST_TURNS = 24
_HURRY = 120_000  # with less time than this left for a move, the turns are only offered


@router.get("/{link_kind}/{code}/missed")
async def missed_turns(request: Request, shown: int = 0) -> Response:
    """All of them in one answer, so that a slow link holds none up. 204 if there are none."""
    site, (room, visit, caller) = site_of(request), await resolve_link(request)
    snapshot, pacer = room.snapshot, room.services.replays.pacer
    table = snapshot.table
    seat, shared = table.viewer(table.seat_with(caller.key)), shared_seats(table, caller.key)
    if not isinstance(seat, int) or (step := last_seen(table, shared or (seat,), shown)) is None:
        return Response(status_code=204)
    site.limits.missed_turns.spend(f"{room.code} {seat}")
    match = match_of(table)
    timeline = await pacer.finish(replaying(match.game, match.setup, match.moves))
    if not (missed := turns_since(timeline, step)):
        return Response(status_code=204)

    turns, moments = missed[-MOST_TURNS:], []
    viewer = Onlooker.SPECTATOR if shared else seat  # on a shared device anyone may be looking
    draw, players = site.templates[visit.language].render, info_of(snapshot).players
    for number, move in enumerate([turns[0].start, *(turn.end for turn in turns)]):
        async with pacer.slice():
            frame = frame_after(timeline, move, viewer, players)
            with site.drawing(room):
                html = draw(
                    "missed/moment.html", frame=frame, number=number, count=len(turns), missed=len(missed)
                )
        moments.append(Markup(html))
    left = table.remaining(room.services.clock.now())
    hurry = left is not None and left < _HURRY
    return site.page(request, "missed/player.html", moments=moments, missed=len(missed), hurry=hurry)
