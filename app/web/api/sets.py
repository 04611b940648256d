"""The calls for card sets."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from app.sets.library import KeptSet, built_in, sets_of
from app.tables.refusal import Invalid
from app.web.api import shapes
from app.web.api.call import TOKEN_OPTIONAL, Bearer
from app.web.http.addresses import public_origin
from app.web.http.errors import error_json
from app.web.http.forms import Field
from app.web.sets import csv_file, maker_id, makers_of, problem_words, read_cards
from app.web.site import site_of

router = APIRouter()


class SetLink(BaseModel):
    id: str
    url: str
    game: str
    name: str
    language: str | None  # a built-in set has all of ours


class SetDetails(SetLink):
    components: dict[str, Any]


class LeftOut(BaseModel):
    line: int
    text: str


class BroughtSet(SetDetails):
    left_out: tuple[LeftOut, ...] = ()  # the headings of a menu's sections


class LineProblem(BaseModel):
    line: int | None  # null for the file as a whole
    message: str


class RefusedSet(shapes.Error):
    problems: tuple[LineProblem, ...] = ()


@router.get("/sets")
async def list_built_in_sets(request: Request) -> list[SetLink]:
    return [_link(request, kept) for kept in built_in().values()]


@router.post(
    "/sets",
    status_code=201,
    response_model=BroughtSet,
    response_model_exclude_defaults=True,
    responses={422: {"model": RefusedSet}},
    openapi_extra=TOKEN_OPTIONAL,
)
async def bring_set(
    request: Request, bearer: Bearer, game: Field, file: UploadFile, language: Field = "", name: Field = ""
) -> Response | BroughtSet:
    """Whoever sends a token, any token, can delete the set with it."""
    site = site_of(request)
    reading = await read_cards(request, game, await file.read(), language, name)
    if reading.cards is None:
        problems = [
            {"line": problem.line, "message": problem_words(request, game, problem)}
            for problem in reading.problems
        ]
        return JSONResponse(error_json(request, Invalid("bad_set")) | {"problems": problems}, 422)
    maker = maker_id(bearer.credentials) if bearer else None
    details = await _details(request, await site.sets.add(reading.cards, maker))
    left_out = tuple(LeftOut(line=line.number, text=line.text) for line in reading.headings)
    return BroughtSet(**dict(details), left_out=left_out)


@router.get("/sets/{id}")
async def get_set(id: str, request: Request) -> SetDetails:
    return await _details(request, await site_of(request).sets.find(id))


@router.get("/sets/{id}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_set(id: str, request: Request) -> Response:
    return csv_file(request, await site_of(request).sets.find(id))


@router.delete("/sets/{id}", status_code=204)
async def delete_set(id: str, request: Request, bearer: Bearer) -> None:
    sets = site_of(request).sets
    await sets.delete(await sets.find(id), await makers_of(request, bearer.credentials if bearer else None))


def _link(request: Request, kept: KeptSet) -> SetLink:
    url, cards = f"{public_origin(request, site_of(request).settings)}/sets/{kept.id}", kept.cards
    return SetLink(id=kept.id, url=url, game=cards.game, name=cards.name, language=cards.language or None)


async def _details(request: Request, kept: KeptSet) -> SetDetails:
    components = await site_of(request).sets.in_turn(lambda: sets_of(kept.cards.game).components(kept.cards))
    return SetDetails(**_link(request, kept).model_dump(), components=msgspec.to_builtins(components))
