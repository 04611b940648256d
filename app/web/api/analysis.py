"""The review of a table's last finished game."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.review.reviews import Progress
from app.tables.refusal import require
from app.web.api.call import TOKEN_OPTIONAL, TableCall
from app.web.site import site_of

router = APIRouter()


class Decision(BaseModel):
    move: int = Field(description="Its index in the record's `moves`, from 0")
    seat: int
    loss: float = Field(description="In expected points of lead")
    best: dict[str, Any] = Field(description="An action")


class Analysis(BaseModel):
    chances: list[list[float]] = Field(description="To win, by seat: at the start, and after each move")
    decisions: list[Decision]
    seats: list[dict[str, Any]] = Field(description="Each seat's turning points, best move and luck")
    report: Any = Field(description="The game's own review, if it has one")
    complete: bool = Field(description="False if the game was too long for every move to be looked at")


class Working(BaseModel):
    progress: float = Field(ge=0, le=1)


@router.get(
    "/tables/{code}/analysis",
    response_model=Analysis,
    responses={202: {"model": Working}},
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_analysis(call: TableCall, request: Request) -> Response:
    site, number = site_of(request), call.room.table.history.count
    require(number, "no_record")
    found = await site.reviews.ask(call.room.code, number, await site.rooms.record(call.room, number))
    if isinstance(found, Progress):
        working = Working(progress=found.share).model_dump_json()
        return Response(working, 202, {"retry-after": "1"}, "application/json")
    return Response(msgspec.json.encode(found), media_type="application/json")
