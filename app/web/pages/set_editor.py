"""The page on which someone brings their own cards: paste or choose, look, mend, play."""

import unicodedata
from collections.abc import Sequence
from functools import cache, partial
from itertools import count
from typing import Annotated, NamedTuple

from babel import Locale
from fastapi import APIRouter, Depends, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from app.sets.editing import as_text
from app.sets.library import ListedSet, sets_of
from app.sets.limits import MOST_BYTES
from app.sets.reading import Reading
from app.tables.refusal import Forbidden, Refusal, require
from app.tables.text import clean_name
from app.web.http.addresses import client_address
from app.web.http.errors import status_of, words_for
from app.web.http.forms import Field
from app.web.pages import cookies
from app.web.pages.sets import offered, play_with
from app.web.render.languages import language_of
from app.web.sets import maker_id, read_cards
from app.web.site import site_of

router = APIRouter(prefix="/sets")


class Typed(NamedTuple):
    game: str
    language: str
    table: str = ""  # the watch code of the table that the set is for
    text: str = ""
    file: bytes | None = None  # counts instead of the text
    name: str = ""
    player: str = ""


async def _typed(
    game: Field,
    language: Field = "",
    table: Field = "",
    text: Field = "",
    file: UploadFile | None = None,
    name: Field = "",
    player: Field = "",
) -> Typed:
    sets_of(game)
    chosen = await file.read() if file and file.filename else None
    return Typed(game, language, table, text, chosen, name, player)


TypedForm = Annotated[Typed, Depends(_typed)]


@router.get("")
async def editor(request: Request, game: str = "garcon", table: str = "", copy: str = "") -> Response:
    language = language_of(request)
    if not copy:
        sets_of(game)
        return await _page(request, Typed(game, language, table), None)
    library = site_of(request).sets
    cards = (await library.find(copy)).cards
    text = await library.in_turn(partial(as_text, sets_of(cards.game), cards, language))
    typed = Typed(cards.game, cards.language or language, table, name=cards.name)
    return await _page(request, typed, Reading(text, cards))


@router.post("/preview")
async def preview(request: Request, typed: TypedForm) -> Response:
    site = site_of(request)
    reading = await _read(request, typed) if typed.file is not None or typed.text.strip() else None
    return site.page(request, "sets/preview.html", typed=typed, reading=reading)


@router.post("")
async def bring(request: Request, typed: TypedForm, just_save: Field = "", untitled: Field = "") -> Response:
    """`untitled` is the title for a set that gets none from its maker, its file or its first cards."""
    site, reading = site_of(request), Reading(typed.text)
    try:
        site.limits.sets.spend(client_address(request))
        reading = await _read(request, typed)
        if untitled and (cards := reading.cards) and not (cards.built_in or sets_of(cards.game).title(cards)):
            reading = await _read(request, typed._replace(name=untitled))
        if reading.cards is None:
            return await _page(request, typed, reading, status=422)
        require(cookies.has_secret(request), "cookies_off", Forbidden)
        if not (just_save or typed.table):
            clean_name(typed.player)
        kept = await site.sets.add(reading.cards, maker_id(cookies.secret_of(request)))
    except Refusal as refusal:
        return await _page(request, typed, reading, words_for(request, refusal), status_of(refusal))
    if just_save:
        return RedirectResponse(f"/sets/{kept.id}", 303)
    return await play_with(request, kept, typed.player, typed.table)


async def _read(request: Request, typed: Typed) -> Reading:
    """What was typed stays if a file gives no text at all."""
    source = typed.text if typed.file is None else typed.file
    reading = await read_cards(request, typed.game, source, typed.language, typed.name)
    return reading if reading.text else reading._replace(text=typed.text)


async def _page(
    request: Request, typed: Typed, reading: Reading | None, problem: str | None = None, status: int = 200
) -> Response:
    try:
        built_in, own = await offered(request, typed.game)
    except Refusal:  # what was typed comes back even while the database is away
        built_in, own = [], []
    page = site_of(request).page(
        request,
        "sets/editor.html",
        status,
        typed=typed,
        reading=reading,
        problem=problem,
        built_in=built_in,
        own=own,
        untitled=_free_title(request, own),
        spoken=_languages(language_of(request)),
        most_bytes=MOST_BYTES,
        deleted="deleted" in request.query_params,
    )
    return cookies.remember(request, page)


def _free_title(request: Request, own: Sequence[ListedSet]) -> str:
    _ = site_of(request).templates[language_of(request)].translations.gettext
    titles = (_("My cards %(number)s") % {"number": number} for number in count(1))
    return next(title for title in titles if all(listed.name != title for listed in own))


@cache
def _languages(language: str) -> dict[str, str]:
    """All that have a two-letter code, by their names in this one."""
    names = {code: name for code, name in Locale(language).languages.items() if len(code) == 2}
    return dict(sorted(names.items(), key=lambda pair: unicodedata.normalize("NFKD", pair[1].casefold())))
