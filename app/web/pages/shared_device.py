"""Pages for several people on one device: starting a game there, and a look at one's own secrets."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.rooms.codes import key_of
from app.tables.commands.base import Caller
from app.tables.commands.hosting import Start
from app.tables.commands.shared_device import AddToDevice
from app.tables.progress import match_of
from app.tables.refusal import Forbidden, Invalid, NotFound, Refusal, require
from app.tables.text import clean_name, skeleton
from app.web.http.addresses import client_address
from app.web.http.errors import status_of, words_for
from app.web.http.forms import Field
from app.web.pages import cookies
from app.web.pages.access import resolve_link
from app.web.pages.sender import as_member
from app.web.render.table_info import info_of
from app.web.site import site_of
from engine import registry
from engine.game import AnyGame

router = APIRouter()


@router.get("/together")
async def ask_for_names(request: Request, game: str = "", name: str = "") -> Response:
    return _form(request, _game(game), [name])


@router.post("/together")
async def open_table(
    request: Request, game: Field = "", name: Annotated[list[str] | None, Form()] = None, lobby: Field = ""
) -> Response:
    site, secret, chosen, typed = site_of(request), cookies.secret_of(request), _game(game), name or []
    try:
        require(cookies.has_secret(request), "cookies_off", Forbidden)
        host, *others = _checked(typed, fewest=1 if lobby else chosen.min_seats, most=chosen.max_seats)
        site.limits.tables.spend(client_address(request))
        room = await site.rooms.open(game, {}, host, secret)
        device = Caller(key_of(room.code, secret))
        for other in others:
            await room.submit(AddToDevice(other), device)
        if not lobby:
            await room.submit(Start(), device)
    except Refusal as refusal:
        return _form(request, chosen, typed, refusal)
    return cookies.remember(request, RedirectResponse(f"/t/{room.code}", 303), room.code)


@router.get("/{link_kind}/{code}/secrets/{member}")
async def peek(request: Request, member: int) -> Response:
    """Fetched while a button is held, so that the page holds no secret at any other time."""
    site, (room, visit, device) = site_of(request), await resolve_link(request)
    snapshot = room.snapshot
    table = snapshot.table
    seat = table.seat_with(as_member(table, device, member).key)
    if seat is None or not device.invited:
        raise Forbidden("not_seated")
    require(table.status == "playing", "not_playing")
    templates = site.templates[visit.language]
    require(templates.game_offers(table.game, "device", "secrets"), "no_such_page", NotFound)
    with site.drawing(room):
        view, player = match_of(table).view(seat), info_of(snapshot).players[seat]
        return HTMLResponse(templates.macros("room/sharing").secrets(table.game, view, player))


def _game(id: str) -> AnyGame:
    require(id in registry.games(), "unknown_game", NotFound)
    return registry.games()[id]


def _checked(typed: list[str], *, fewest: int, most: int) -> list[str]:
    """Before a table is opened, so that a slip leaves none behind."""
    names = [clean_name(name) for name in typed if name.strip()]
    require(len(names) >= fewest, "too_few_names", Invalid)
    require(len(names) <= most, "too_many_players", Invalid)
    require(len(set(map(skeleton, names))) == len(names), "name_taken", Invalid)
    return names


def _form(request: Request, game: AnyGame, typed: list[str], refusal: Refusal | None = None) -> Response:
    status, problem = (status_of(refusal), words_for(request, refusal)) if refusal else (200, None)
    page = site_of(request).page(request, "together.html", status, game=game, typed=typed, problem=problem)
    return cookies.remember(request, page)
