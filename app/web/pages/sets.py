"""A card set's own page, and choosing one for a table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms.codes import key_of
from app.sets.library import KeptSet, ListedSet, built_in, sets_of
from app.tables.commands.base import Caller
from app.tables.commands.card_sets import ChoosePreset
from app.tables.refusal import Forbidden, Refusal, require
from app.tables.sharing import main_key
from app.web.http.addresses import client_address
from app.web.http.errors import status_of, words_for
from app.web.http.forms import Field
from app.web.identity import find_table
from app.web.pages import cookies
from app.web.pages.access import own_address
from app.web.sets import csv_file, makers_of
from app.web.site import site_of

router = APIRouter(prefix="/sets")


@router.get("/choices")
async def choices(request: Request, game: str = "", table: str = "", chosen: str = "") -> Response:
    """For the sheet in a lobby. `table` is its watch code, and `chosen` the id of its set."""
    sets_of(game)
    ours, own = await offered(request, game)
    return site_of(request).page(
        request, "sets/choices.html", game=ours[0].game, built_in=ours, own=own, table=table, chosen=chosen
    )


@router.get("/{id}")
async def show(id: str, request: Request) -> Response:
    return await _page(request, await site_of(request).sets.find(id))


@router.get("/{id}/csv")
async def download(id: str, request: Request) -> Response:
    return csv_file(request, await site_of(request).sets.find(id))


@router.post("/{id}")
async def choose(id: str, request: Request, player: Field = "", table: Field = "") -> Response:
    return await play_with(request, await site_of(request).sets.find(id), player, table)


@router.post("/{id}/delete")
async def delete(id: str, request: Request) -> Response:
    sets = site_of(request).sets
    kept = await sets.find(id)
    await sets.delete(kept, await makers_of(request, cookies.sent_secret(request)))
    return RedirectResponse(f"/sets?game={kept.cards.game}&deleted=yes", 303)


async def offered(request: Request, game: str) -> tuple[list[KeptSet], list[ListedSet]]:
    """The built-in sets, and this person's own."""
    own = await site_of(request).sets.made_by(await makers_of(request, cookies.sent_secret(request)), game)
    return [kept for kept in built_in().values() if kept.cards.game == game], own


async def play_with(request: Request, kept: KeptSet, player: str, watch: str) -> Response:
    """At the table with this watch code, or else at a new one."""
    site, secret = site_of(request), cookies.secret_of(request)
    try:
        require(cookies.has_secret(request), "cookies_off", Forbidden)
        if watch:
            room, identity = await find_table(request, watch, secret, watch=True)
            key = main_key(room.table, identity.key)
        else:
            site.limits.tables.spend(client_address(request))
            room = await site.rooms.open(kept.cards.game, {}, player, secret)
            key = key_of(room.code, secret)
            for preset in kept.game.presets:  # the children's menu is made for the children's game
                if preset.cards and preset.cards == kept.cards.built_in:
                    await room.submit(ChoosePreset(preset.id), Caller(key))
        await site.sets.put_on_table(kept, room, Caller(key))
    except Refusal as refusal:
        return await _page(request, kept, player, refusal)
    return cookies.remember(request, RedirectResponse(own_address(room), 303), room.code)


async def _page(
    request: Request, kept: KeptSet, player: str = "", refusal: Refusal | None = None
) -> Response:
    page = site_of(request).page(
        request,
        "sets/set.html",
        status_of(refusal) if refusal else 200,
        kept=kept,
        player=player,
        problem=words_for(request, refusal) if refusal else None,
        own=kept.maker in await makers_of(request, cookies.sent_secret(request)),
    )
    return cookies.remember(request, page)
