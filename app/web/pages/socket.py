"""The socket of a page: commands in, HTML out."""

from markupsafe import escape
from starlette.websockets import WebSocket

from app.tables.commands.base import CommandContext
from app.tables.commands.chat import React, Say
from app.tables.commands.devices import ClaimSeat
from app.tables.commands.playing import Play, check_step
from app.tables.commands.seating import Join, Rename
from app.tables.progress import match_of
from app.tables.refusal import NotFound, Refusal, Unsure, engine_refusals, require
from app.web.http.addresses import client_address
from app.web.http.errors import words_for
from app.web.pages.access import resolve_link
from app.web.pages.connection import PageConnection, answer
from app.web.pages.requests import Draft, Hint, Pick, Ping, read_request
from app.web.render.scene import NO_INPUT, PendingInput
from app.web.render.table_info import info_of
from app.web.site import site_of
from app.web.sockets import messages
from app.web.sockets.connection import receive, refuse_socket
from engine.draft import preview
from engine.values import Seat


async def serve(socket: WebSocket) -> None:
    site = site_of(socket)
    await socket.accept()
    try:
        with site.limits.socket_from(client_address(socket)):
            access = await resolve_link(socket, tv="tv" in socket.query_params)
            site.limits.admit(access.room, access.caller.key)
            with PageConnection(socket, access, site.templates[access.visit.language]) as page:
                while (data := await receive(socket)) is not None:
                    page.hold()
                    page.answer = await _answer(socket, page, data)
                    await page.release()
    except Refusal as refusal:
        verdict = "gone" if isinstance(refusal, NotFound) else "closed"
        await refuse_socket(socket, refusal, answer(None, verdict, escape(words_for(socket, refusal))))


async def _answer(socket: WebSocket, page: PageConnection, data: str | bytes) -> str:
    id, limits = None, site_of(socket).limits
    room, _, caller = page.access
    try:
        fields = messages.read_object(data)
        id = messages.id_in(fields)
        # A stranger's cookie costs nothing to change, so strangers are counted by address.
        if caller.key is not None and caller.key in room.table.keys:
            limits.messages.spend(caller.key)
        else:
            limits.requests.spend(client_address(socket))
        match message := read_request(fields, id):
            case Ping():
                page.resend_timer()
                return ""
            case Hint():
                return answer(id, "hint", _hint(page))
            case Draft() | Pick():
                if message.step > room.table.step:  # that page has been on a server that knew more
                    await room.catch_up()
                page.pending = _pending_input(page, message)
                return answer(id, "done")
            case Say() | React() | Rename():
                limits.chat.spend(caller.key or "")
                if room.table.seat_with(caller.key) is None:
                    limits.spectator_chat.spend(room.code)
            case Join() | ClaimSeat():
                limits.joins.spend(client_address(socket))
        await room.submit(message, caller, id)
    except Refusal as refusal:
        verdict = "again" if isinstance(refusal, Unsure) else "refused"
        return answer(id, verdict, escape(words_for(socket, refusal, room.table.game)))
    if isinstance(message, Play):
        page.pending = NO_INPUT
    return answer(id, "done")


def _seat(page: PageConnection) -> Seat:
    room, _, caller = page.access
    return CommandContext(room.table, caller, room.snapshot.present, room.services.new_seed).seat()


def _pending_input(page: PageConnection, message: Draft | Pick) -> PendingInput:
    table, seat = page.access.room.table, _seat(page)
    check_step(table, message.step)
    if isinstance(message, Pick):
        pending = page.pending if page.pending.step == table.step else PendingInput(table.step)
        return pending.toggled(message.group, message.value, message.most)
    with engine_refusals():
        actions = tuple(map(table.game.parse, message.actions))
        if actions:
            preview(table.game, match_of(table).view(seat), seat, actions)
    return PendingInput(table.step, actions)


def _hint(page: PageConnection) -> str:
    snapshot, seat = page.access.room.snapshot, _seat(page)
    table = snapshot.table
    require(table.settings.hints, "no_hints")
    check_step(table, table.step)
    view = match_of(table).view(seat)
    if page.pending.step == table.step and page.pending.draft:
        tried = preview(table.game, view, seat, page.pending.draft)
        view = view if tried.complete else tried.view
    hint = table.game.hint(view) if seat in match_of(table).waiting_for else None
    if hint is None:
        raise Refusal("no_hint")
    words: str = page.templates.of_game(table.game, "hints").hint(hint, view, info_of(snapshot).players)
    return words
