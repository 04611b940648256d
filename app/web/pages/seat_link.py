"""The private link that moves a seat to another device."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms.codes import key_of, new_token
from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.commands.devices import MoveSeat, OfferSeat, owner_of
from app.tables.commands.hosting import MakeHost
from app.tables.refusal import NotFound
from app.tables.sharing import shared_seats
from app.web.identity import Identity, find_table
from app.web.pages import cookies
from app.web.pages.access import own_address, resolve_link
from app.web.pages.sender import as_member
from app.web.site import site_of

router = APIRouter()


@router.post("/{link_kind}/{code}/handover")
async def make_link(request: Request, sender: Annotated[int | None, Form()] = None) -> Response:
    room, visit, caller = await resolve_link(request)
    caller = caller if sender is None else as_member(room.table, caller, sender)
    site, secret = site_of(request), new_token()
    site.limits.chat.spend(caller.key or "")
    await room.submit(OfferSeat(key_of(room.code, secret)), caller)
    link = f"{visit.origin}/seat/{room.table.watch}/{secret}"
    name = None if sender is None else room.table.members[sender].name
    covered = room.table.settings.hide_code  # on a stream, the quickest viewer would get the seat
    return site.page(request, "seat/link.html", link=link, name=name, covered=covered, back=own_address(room))


@router.get("/seat/{watch}/{secret}")
async def offer(watch: str, secret: str, request: Request) -> Response:
    """Only asks: a messenger that fetches the link for a preview must not use it up."""
    room, _ = await _find(request, watch)
    member = owner_of(room.table, key_of(room.code, secret))
    if member is None:
        raise NotFound("link_used")
    table = room.table
    shared = any(shared_seats(table, key) for key, owner in table.keys.items() if owner == member)
    page = site_of(request).page(request, "seat/take.html", name=table.members[member].name, shared=shared)
    return cookies.remember(request, page)


@router.post("/seat/{watch}/{secret}")
async def take(watch: str, secret: str, request: Request) -> Response:
    room, identity = await _find(request, watch)
    table, handover, caller = room.table, key_of(room.code, secret), Caller(identity.key)
    mine, member = table.member_with(caller.key), owner_of(table, handover)
    if mine and mine.id == table.host and table.seat_of(mine) is None and member is not None:
        # This device is about to be that player's, and would leave the host with none.
        await room.submit(MakeHost(member), caller)
    await room.submit(MoveSeat(handover), caller)
    return RedirectResponse(own_address(room), 303)


async def _find(request: Request, watch: str) -> tuple[Room, Identity]:
    return await find_table(request, watch, cookies.sent_secret(request), watch=True)
