"""Following a finished game, turn by turn."""

from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from app.tables.refusal import Invalid, TooLarge, require
from app.web.http.bodies import LONGEST_RECORD
from app.web.http.records import record_file
from app.web.pages.finished_game import LinkedGame
from app.web.render.chart import Chart
from app.web.render.frames import frame_after
from app.web.render.review import findings_of
from app.web.site import site_of
from engine import record
from engine.values import Onlooker

router = APIRouter()


@router.post("/r")
async def open_record(request: Request, file: UploadFile) -> Response:
    saved = await file.read()
    require(len(saved) <= LONGEST_RECORD, "record_too_large", TooLarge)
    try:
        room = await site_of(request).rooms.import_record(saved)
    except record.BadRecord as error:
        raise Invalid(f"record_{error.cause}") from None
    return RedirectResponse(f"/r/{room.table.watch}/1", 303)


@router.get("/r/{watch}/{number}")
async def replay(
    game: LinkedGame, request: Request, move: int | None = None, turn: int | None = None, seat: str = "all"
) -> Response:
    """After so many turns or, as a shared link says it, so many moves. With neither, it plays by itself."""
    timeline, review = await game.timeline(), await game.review()
    chart, moves = Chart(timeline, review.chances if review else ()), len(timeline.match.moves)
    if turn is not None:
        made, over = chart.move_at(turn), turn >= chart.last_stop
    else:
        made = min(max(move or 0, 0), moves)
        over = made == moves
    viewer = game.seat_named(seat)
    async with game.pacer.slice():
        frame = frame_after(timeline, made, Onlooker.ALL_SEEING if viewer is None else viewer, game.players)
        with site_of(request).drawing(game.room):
            return site_of(request).page(
                request,
                "replay/page.html",
                game=game,
                timeline=timeline,
                findings=findings_of(review, game.you if viewer is None else viewer),
                frame=frame,
                chart=chart,
                stop=chart.last_stop if over else frame.turn,
                moves=moves,
                plays=move is None and turn is None,
            )


@router.get("/r/{watch}/{number}/record")
async def download(game: LinkedGame) -> Response:
    async with game.pacer.slice():
        return record_file(game.record)
