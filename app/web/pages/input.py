"""What a page sends over its socket is carried out here, and answered."""

from markupsafe import escape
from starlette.websockets import WebSocket

from app.tables.commands.base import CommandContext
from app.tables.commands.chat import React, Say
from app.tables.commands.claiming import ClaimSeat
from app.tables.commands.playing import Play, check_step
from app.tables.commands.seating import Join, Rename
from app.tables.progress import match_of
from app.tables.refusal import Refusal, Unsure, engine_refusals, require
from app.web.http.addresses import client_address
from app.web.http.errors import words_for
from app.web.pages.access import TableAccess
from app.web.pages.requests import Draft, Hint, Pick, Ping, Request, read_request
from app.web.render.scene import NO_INPUT, PendingInput
from app.web.render.table_info import info_of
from app.web.site import site_of
from app.web.sockets import messages
from engine.draft import preview
from engine.values import Seat


class PageInput:
    """Commands go to the room. A draft or a half-made choice stays here, with its socket."""

    def __init__(self, socket: WebSocket, access: TableAccess) -> None:
        self._socket, self._site = socket, site_of(socket)
        self._room, self._visit, self._caller = access.room, access.visit, access.caller
        self._pending = NO_INPUT

    def pending_at(self, step: int) -> PendingInput:
        return self._pending if self._pending.step == step else NO_INPUT

    async def handle(self, data: str | bytes) -> str:
        """The answer to this message, or nothing for a heartbeat."""
        id, room = None, self._room
        try:
            with room.services.faults.as_refusal(room.code, "A message failed"):
                fields = messages.read_object(data)
                id = messages.id_in(fields)
                self._count_message()
                return await self._carry_out(read_request(fields, id), id)
        except Refusal as refusal:
            verdict = "again" if isinstance(refusal, Unsure) else "refused"
            return answer(id, verdict, escape(words_for(self._socket, refusal, room.table.game)))

    def _count_message(self) -> None:
        """A stranger's cookie costs nothing to change, so strangers are counted by address."""
        if self._caller.key is not None and self._caller.key in self._room.table.keys:
            self._site.limits.messages.spend(self._caller.key)
        else:
            self._site.limits.requests.spend(client_address(self._socket))

    async def _carry_out(self, request: Request, id: str | None) -> str:
        room, caller, limits = self._room, self._caller, self._site.limits
        match request:
            case Ping():
                return ""
            case Hint():
                return answer(id, "hint", self._hint())
            case Draft() | Pick():
                if request.step > room.table.step:  # that page has been on a server that knew more
                    await room.catch_up()
                self._pending = self._pending_after(request)
                return answer(id, "done")
            case React():
                await room.react(request, caller)
                return answer(id, "done")
            case Say() | Rename():
                limits.chat.spend(caller.key or "")
                if room.table.seat_with(caller.key) is None:
                    limits.spectator_chat.spend(room.code)
            case Join() | ClaimSeat():
                limits.joins.spend(client_address(self._socket))
        await room.submit(request, caller, id)
        if isinstance(request, Play):
            self._pending = NO_INPUT
        return answer(id, "done")

    def _seat(self) -> Seat:
        room = self._room
        return CommandContext(room.table, self._caller, room.snapshot.present, room.services.new_seed).seat()

    def _pending_after(self, request: Draft | Pick) -> PendingInput:
        table, seat = self._room.table, self._seat()
        # A page that comes back during a pause must be able to put its draft back.
        if table.paused_at is None or request.step != table.step:
            check_step(table, request.step)
        if isinstance(request, Pick):
            pending = self._pending if self._pending.step == table.step else PendingInput(table.step)
            return pending.toggled(request.group, request.value, request.most)
        with engine_refusals():
            actions = tuple(map(table.game.parse, request.actions))
            if actions:
                preview(table.game, match_of(table).view(seat), seat, actions)
        return PendingInput(table.step, actions)

    def _hint(self) -> str:
        snapshot, seat = self._room.snapshot, self._seat()
        table = snapshot.table
        require(table.settings.hints, "no_hints")
        check_step(table, table.step)
        view = match_of(table).view(seat)
        if draft := self.pending_at(table.step).draft:
            tried = preview(table.game, view, seat, draft)
            view = view if tried.complete else tried.view
        hint = table.game.hint(view) if seat in match_of(table).waiting_for else None
        if hint is None:
            raise Refusal("no_hint")
        hints = self._site.templates[self._visit.language].of_game(table.game, "hints")
        words: str = hints.hint(hint, view, info_of(snapshot).players)
        return words


def answer(id: str | None, verdict: str, html: str = "") -> str:
    """Each message gets one. The browser shows its words, and stops sending the message again."""
    data = f'data-id="{escape(id or "")}" data-verdict="{verdict}"'
    return f'<i id="answer" hx-swap-oob="outerHTML" {data}>{html}</i>'
