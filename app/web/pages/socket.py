"""The socket of a page: commands in, HTML out."""

from markupsafe import escape
from starlette.websockets import WebSocket

from app.rooms.commands.base import Hearing
from app.rooms.commands.devices import ClaimSeat
from app.rooms.commands.playing import Play, check_step
from app.rooms.commands.seating import Join, Rename
from app.rooms.commands.talking import React, Say
from app.rooms.progress import match_of
from app.rooms.refusal import NotFound, Refusal, Unsure, as_refusal, require
from app.web import messages
from app.web.addresses import client_address
from app.web.drawing.company import company_of
from app.web.drawing.scene import BLANK, Sketch
from app.web.errors import words_for
from app.web.outbox import receive, turn_away
from app.web.pages.doors import enter
from app.web.pages.requests import Draft, Hint, Pick, Ping, read_request
from app.web.pages.screen import Screen, answer
from app.web.site import site_of
from engine.draft import preview
from engine.values import Seat


async def converse(socket: WebSocket) -> None:
    site = site_of(socket)
    await socket.accept()
    try:
        with site.limits.socket_from(client_address(socket)):
            entrance = await enter(socket, tv="tv" in socket.query_params)
            site.limits.admit(entrance.room, entrance.caller.key)
            with Screen(socket, entrance, site.templates[entrance.visit.language]) as screen:
                while (data := await receive(socket)) is not None:
                    screen.hold()
                    screen.answer = await _answer(socket, screen, data)
                    await screen.release()
    except Refusal as refusal:
        verdict = "gone" if isinstance(refusal, NotFound) else "closed"
        await turn_away(socket, refusal, answer(None, verdict, escape(words_for(socket, refusal))))


async def _answer(socket: WebSocket, screen: Screen, data: str | bytes) -> str:
    id, limits = None, site_of(socket).limits
    room, _, caller = screen.entrance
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
                screen.resend_timer()
                return ""
            case Hint():
                return answer(id, "hint", _hint(screen))
            case Draft() | Pick():
                if message.step > room.table.step:  # that page has been on a server that knew more
                    await room.catch_up()
                screen.sketch = _sketch(screen, message)
                return answer(id, "done")
            case Say() | React() | Rename():
                limits.chat.spend(caller.key or "")
                if room.table.seat_with(caller.key) is None:
                    limits.gallery.spend(room.code)
            case Join() | ClaimSeat():
                limits.joins.spend(client_address(socket))
        await room.submit(message, caller, id)
    except Refusal as refusal:
        verdict = "again" if isinstance(refusal, Unsure) else "refused"
        return answer(id, verdict, escape(words_for(socket, refusal, room.table.game)))
    if isinstance(message, Play):
        screen.sketch = BLANK
    return answer(id, "done")


def _seat(screen: Screen) -> Seat:
    room, _, caller = screen.entrance
    return Hearing(room.table, caller, room.moment.present, room.services.new_seed).seat()


def _sketch(screen: Screen, message: Draft | Pick) -> Sketch:
    table, seat = screen.entrance.room.table, _seat(screen)
    check_step(table, message.step)
    if isinstance(message, Pick):
        sketch = screen.sketch if screen.sketch.step == table.step else Sketch(table.step)
        return sketch.toggled(message.group, message.value, message.most)
    with as_refusal():
        actions = tuple(map(table.game.parse, message.actions))
        if actions:
            preview(table.game, match_of(table).view(seat), seat, actions)
    return Sketch(table.step, actions)


def _hint(screen: Screen) -> str:
    moment, seat = screen.entrance.room.moment, _seat(screen)
    table = moment.table
    require(table.house.hints, "no_hints")
    check_step(table, table.step)
    view = match_of(table).view(seat)
    if screen.sketch.step == table.step and screen.sketch.draft:
        tried = preview(table.game, view, seat, screen.sketch.draft)
        view = view if tried.complete else tried.view
    hint = table.game.hint(view) if seat in match_of(table).waiting_for else None
    if hint is None:
        raise Refusal("no_hint")
    words: str = screen.edition.of_game(table.game, "hints").hint(hint, view, company_of(moment).players)
    return words
