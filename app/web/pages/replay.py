"""Stepping through a finished game. Its link holds the watch code, so sharing it gives away no seat."""

import asyncio
from itertools import islice

from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from app.tables.refusal import Invalid, NotFound, require
from app.web.http.addresses import client_address
from app.web.http.records import record_file
from app.web.pages.cookies import key_at
from app.web.render.languages import language_of
from app.web.render.regions import whole
from app.web.render.scene import scene_of
from app.web.render.table_info import players_of
from app.web.site import site_of
from engine import record
from engine.match import Match
from engine.values import Onlooker

router = APIRouter()


@router.post("/r")
async def open_record(request: Request, file: UploadFile) -> Response:
    site = site_of(request)
    site.limits.records.spend(client_address(request))
    try:
        brought = await asyncio.to_thread(record.read, await file.read())
    except record.BadRecord as error:
        raise Invalid(f"record_{error.cause}") from None
    room = await site.rooms.import_record(brought)
    return RedirectResponse(f"/r/{room.table.watch}/1", 303)


@router.get("/r/{watch}/{number}")
async def replay(watch: str, number: int, request: Request, move: int = 0, seat: str = "all") -> Response:
    site, game = site_of(request), await _record(request, watch, number)
    players, moves = players_of(game), len(game.match.moves)
    move = min(max(move, 0), moves)
    before, match = await asyncio.to_thread(_positions, game, move)
    viewer = next((player.seat for player in players if str(player.seat) == seat), Onlooker.ALL_SEEING)
    scene = scene_of(match, viewer, players, seen=len(before.events))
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
        board=Markup(whole(templates.draw(board, scene)).decode()),
        move=move,
        moves=moves,
    )


@router.get("/r/{watch}/{number}/record")
async def download(watch: str, number: int, request: Request) -> Response:
    return record_file(await _record(request, watch, number))


async def _record(request: Request, watch: str, number: int) -> record.Record:
    room = await site_of(request).find(request, watch, lambda code: key_at(request, code), watch=True)
    require(1 <= number <= len(room.table.records), "no_record", NotFound)
    return room.table.records[number - 1]


def _positions(game: record.Record, move: int) -> tuple[Match, Match]:
    """Before that move, and after it."""
    pair = list(islice(game.positions(), max(move - 1, 0), move + 1))
    return pair[0], pair[-1]
