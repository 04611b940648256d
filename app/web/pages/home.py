"""The home page: choosing a game, finding a table, the rules, the language."""

from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import TemplateNotFound

from app.people.pairing import CODE_LENGTH
from app.rooms.codes import read_code
from app.rooms.learning import open_learning
from app.tables.refusal import Forbidden, Invalid, NotFound, Refusal, require
from app.tables.summary import Summary
from app.web import identity
from app.web.http.addresses import client_address
from app.web.http.errors import status_of, words_for
from app.web.http.forms import Field
from app.web.pages import cookies
from app.web.pages.links import address_in
from app.web.pages.my_tables import TableList, known_as, table_list
from app.web.pages.person import lacks_recovery_link
from app.web.render.languages import LANGUAGE_COOKIE, LANGUAGES, language_of
from app.web.site import site_of
from engine import registry

router = APIRouter()


@router.get("/")
async def home(request: Request) -> Response:
    return await _home(request)


@router.post("/")
async def open_table(
    request: Request, game: Field = "", name: Field = "", learn: Field = "", from_page: Field = ""
) -> Response:
    """The home page sets a cookie, so a form from it without one was blocked. Programs need none."""
    site, secret = site_of(request), cookies.secret_of(request)
    if learn and not name.strip():  # learning is one tap, so it asks for nothing
        name = site.templates[language_of(request)].translations.gettext("Apprentice")
    try:
        require(cookies.has_secret(request) or not from_page, "cookies_off", Forbidden)
        if learn and (lesson := await _unfinished_lesson(request, game)):
            return RedirectResponse(lesson.address, 303)
        site.limits.tables.spend(client_address(request))
        if learn:
            room = await open_learning(site.rooms, game, name, secret)
        else:
            room = await site.rooms.open(game, {}, name, secret)
    except Refusal as refusal:
        return await _home(request, "open", refusal, game=game, name=name)
    return cookies.remember(request, RedirectResponse(f"/t/{room.code}", 303), room.code)


@router.get("/join")
async def find_table(request: Request, code: str = "") -> Response:
    """By a code, or by any text that holds a link of ours."""
    if for_a_device := read_code(code.rpartition("/me/join/")[2], CODE_LENGTH):
        return RedirectResponse(f"/me/join/{for_a_device}", 303)
    address = address_in(code) or "/t/"
    _, kind, typed, *_ = address.split("/")
    try:
        await identity.find_table(request, typed, cookies.sent_secret(request), watch=kind != "t")
    except Refusal as refusal:
        return await _home(request, "join", refusal, code=code)
    return RedirectResponse(address, 303)


@router.get("/rules/{id}")
async def rules(id: str, request: Request) -> Response:
    require(id in registry.games(), "unknown_game", NotFound)
    return site_of(request).page(request, "rules.html", game=registry.games()[id])


@router.get("/rules/{id}/components")
async def components(id: str, request: Request) -> Response:
    """A game's cards or pieces, for a sheet on its board. Not every game has such a list."""
    require(id in registry.games(), "unknown_game", NotFound)
    try:
        listing = site_of(request).templates[language_of(request)].of_game(registry.games()[id], "components")
    except TemplateNotFound:
        raise NotFound("no_such_page") from None
    return HTMLResponse(listing.components())


@router.post("/language")
async def switch_language(request: Request, language: Field = "") -> Response:
    require(language in LANGUAGES, "malformed", Invalid)
    back = "/"
    with suppress(ValueError):
        came_from = urlsplit(request.headers.get("referer", ""))
        # These two only answer forms, so there is no page to go back to.
        if came_from.path != "/r" and not came_from.path.endswith("/handover"):
            back = "/" + came_from.path.lstrip("/\\") + (f"?{came_from.query}" if came_from.query else "")
    response = RedirectResponse(back, 303)
    cookies.keep(request, response, LANGUAGE_COOKIE, language)
    return response


async def _unfinished_lesson(request: Request, game: str) -> Summary | None:
    tables = await table_list(request, whole=True)
    summaries = (table.summary for table in (tables.rows if tables else ()))
    return next((summary for summary in summaries if summary.guided and summary.game == game), None)


async def _home(request: Request, form: str = "", refusal: Refusal | None = None, **typed: str) -> Response:
    """A refused form comes back with what was typed in it."""
    tables = await _own_tables(request)
    page = site_of(request).page(
        request,
        "home.html",
        status_of(refusal) if refusal else 200,
        tables=tables,
        offer_recovery=await _needs_recovery_link(request, tables),
        known_as=known_as(tables),
        problems={form: words_for(request, refusal)} if refusal else {},
        typed=typed,
        deleted=cookies.has_just_deleted(request),
    )
    return cookies.remember(request, cookies.forget_deletion(request, page))


async def _needs_recovery_link(request: Request, tables: TableList | None) -> bool:
    slow = tables is not None and any(table.summary.pace == "days" for table in tables.rows)
    with suppress(Refusal):
        return slow and await lacks_recovery_link(request)
    return False


async def _own_tables(request: Request) -> TableList | None:
    """The page is shown without them while the database is away."""
    with suppress(Refusal):
        return await table_list(request, whole="all" in request.query_params)
    return None
