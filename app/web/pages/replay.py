"""Stepping through a finished game. Its link holds the watch code, so sharing it gives away no seat."""

from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from app.rooms.room import Room
from app.tables.refusal import Invalid
from app.web.http.addresses import client_address
from app.web.http.records import record_file
from app.web.pages.cookies import key_at
from app.web.render.languages import language_of
from app.web.render.regions import draw, whole
from app.web.render.scene import scene_of
from app.web.render.table_info import players_of
from app.web.site import site_of
from engine import record
from engine.timeline import Timeline
from engine.values import Onlooker

router = APIRouter()


@router.post("/r")
async def open_record(request: Request, file: UploadFile) -> Response:
    site = site_of(request)
    site.limits.records.spend(client_address(request))
    try:
        room = await site.rooms.import_record(await file.read())
    except record.BadRecord as error:
        raise Invalid(f"record_{error.cause}") from None
    return RedirectResponse(f"/r/{room.table.watch}/1", 303)


@router.get("/r/{watch}/{number}")
async def replay(watch: str, number: int, request: Request, move: int = 0, seat: str = "all") -> Response:
    replays = site_of(request).rooms.services.replays
    room, game = await _record(request, watch, number)
    replayed = await replays.of_record(room.table.watch, number, game)
    async with replays.pacer.slice():
        with site_of(request).drawing(room):
            return _page(request, game, replayed.timeline, move, seat)


@router.get("/r/{watch}/{number}/record")
async def download(watch: str, number: int, request: Request) -> Response:
    _, game = await _record(request, watch, number)
    async with site_of(request).rooms.services.replays.pacer.slice():
        return record_file(game)


async def _record(request: Request, typed: str, number: int) -> tuple[Room, record.Record]:
    """The room, and its game of that number."""
    room = await site_of(request).find(request, typed, lambda code: key_at(request, code), watch=True)
    return room, await site_of(request).rooms.record(room, number)


def _page(request: Request, game: record.Record, timeline: Timeline, move: int, seat: str) -> Response:
    site, players, moves = site_of(request), players_of(game), len(game.match.moves)
    move = min(max(move, 0), moves)
    match = timeline.after(move)
    viewer = next((player.seat for player in players if str(player.seat) == seat), Onlooker.ALL_SEEING)
    scene = scene_of(match, viewer, players, seen=timeline.events_after[max(move - 1, 0)])
    templates = site.templates[language_of(request)]
    board = (
        templates.macros("room/result").final
        if match.result
        else templates.of_game(match.game, "board").board
    )
    return site.page(
        request,
        "replay/page.html",
        address=request.url.path,
        scene=scene,
        board=Markup(whole(draw(board, scene))),
        move=move,
        moves=moves,
    )
