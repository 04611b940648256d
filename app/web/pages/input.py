"""What a page sends over its socket is carried out here, and answered."""

from collections.abc import Callable

from markupsafe import escape
from msgspec.structs import replace
from starlette.websockets import WebSocket

from app.tables.commands.base import Caller, CommandContext
from app.tables.commands.chat import React, Say
from app.tables.commands.claiming import ClaimSeat
from app.tables.commands.playing import Play, Ready, check_step
from app.tables.commands.seating import Join, Rename
from app.tables.commands.shared_device import AddToDevice, StartHourglass
from app.tables.progress import match_of
from app.tables.refusal import Refusal, Unsure, engine_refusals, require
from app.tables.sharing import main_key, shared_seats
from app.tables.table import Table
from app.web.http.addresses import client_address
from app.web.http.errors import words_for
from app.web.identity import identity_at
from app.web.pages.access import TableAccess
from app.web.pages.cookies import sent_secret
from app.web.pages.moves import move_heard, play
from app.web.pages.requests import (
    Draft,
    Hear,
    Hint,
    Pick,
    Ping,
    Request,
    TakeDevice,
    read_request,
    read_sender,
)
from app.web.pages.sender import as_member, caller_for
from app.web.render.renderer import renderer_of
from app.web.render.scene import NO_INPUT, PendingInput
from app.web.render.viewpoint import viewpoint_of
from app.web.site import site_of
from app.web.sockets import messages
from engine.draft import preview
from engine.values import Action, Seat


class PageInput:
    """Commands go to the room. A draft or a half-made choice stays here, with its socket."""

    def __init__(self, socket: WebSocket, access: TableAccess, on_visibility: Callable[[bool], None]) -> None:
        self._on_visibility = on_visibility
        self._socket, self._site = socket, site_of(socket)
        self._room, self._visit, self._device = access.room, access.visit, access.caller
        self._pending = NO_INPUT
        self._pending_seat: Seat | None = None
        self._taken: tuple[int, Seat] | None = None  # in which step a shared device was taken, and by whom

    def use_caller(self, device: Caller) -> None:
        self._device = device

    def pending_of(self, seat: Seat | None, step: int) -> PendingInput:
        return self._pending if self._pending.step == step and self._pending_seat == seat else NO_INPUT

    def holder_at(self, step: int) -> Seat | None:
        return self._taken[1] if self._taken and self._taken[0] == step else None

    async def handle(self, data: str | bytes) -> str:
        """The answer to this message, or nothing for a heartbeat."""
        id, room = None, self._room
        try:
            with room.services.faults.as_refusal(room.code, "A message failed"):
                fields = messages.read_object(data)
                id = messages.id_in(fields)
                self._count_message()
                sender, request = read_sender(fields), read_request(fields, id)
                return await self._carry_out(
                    request, caller_for(room.table, self._device, request, sender), id
                )
        except Refusal as refusal:
            verdict = "again" if isinstance(refusal, Unsure) else "refused"
            return answer(id, verdict, escape(words_for(self._socket, refusal, room.table.game)))

    def _count_message(self) -> None:
        """A stranger's cookie costs nothing to change, so strangers are counted by address."""
        key = main_key(self._room.table, self._device.key)
        if key is not None and key in self._room.table.keys:
            self._site.limits.messages.spend(key)
        else:
            self._site.limits.requests.spend(client_address(self._socket))

    async def _carry_out(self, request: Request, caller: Caller, id: str | None) -> str:
        room, limits = self._room, self._site.limits
        match request:
            case Ping():
                self._on_visibility(not request.hidden)
                return ""
            case Hint():
                return answer(id, "hint", self._hint(self._seat(caller)))
            case Draft() | Pick():
                if request.step > room.table.step:  # that page has been on a server that knew more
                    await room.catch_up()
                seat = self._seat(caller)
                self._pending, self._pending_seat = self._pending_after(request, seat), seat
                return answer(id, "done")
            case Play():
                return answer(id, "done", await self._play(request, caller, id))
            case Hear():
                move = await move_heard(room, request, self._seat(caller))
                # It is stored without the id: words that are sent again make no second move anyway.
                return answer(id, "done", await self._play(move, caller, None) if move else "")
            case TakeDevice():
                await self._take_device(request.step, caller)
                return answer(id, "done")
            case Ready() if shared := shared_seats(room.table, caller.key):
                for member in [room.table.seats[seat] for seat in shared]:
                    await room.submit(request, as_member(room.table, caller, member), id)
                return answer(id, "done")
            case React():
                await room.react(request, caller)
                return answer(id, "done")
            case Say() | Rename():
                limits.chat.spend(caller.key or "")
                if room.table.seat_with(caller.key) is None:
                    limits.spectator_chat.spend(room.code)
            case AddToDevice():
                limits.joins.spend(client_address(self._socket))
                # The newcomer's key derives from this device's own, which a person's other devices lack.
                own = await identity_at(self._socket, room, sent_secret(self._socket), sharing=True)
                caller = caller._replace(key=main_key(room.table, own.key))
            case Join() | ClaimSeat():
                limits.joins.spend(client_address(self._socket))
        await room.submit(request, caller, id)
        return answer(id, "done")

    async def _play(self, move: Play, caller: Caller, id: str | None) -> str:
        reply = await play(self._room, move, caller, id, self._site.templates[self._visit.language])
        self._pending = NO_INPUT
        return reply

    async def _take_device(self, step: int, caller: Caller) -> None:
        room, seat = self._room, self._seat(caller)
        if step > room.table.step:
            await room.catch_up()
        require(step == room.table.step, "stale")
        timer = room.table.hourglass
        if timer and timer.deadline - timer.length > room.services.clock.now():
            await room.submit(StartHourglass(step), caller)
        self._taken = (step, seat)

    def _seat(self, caller: Caller) -> Seat:
        room = self._room
        return CommandContext(room.table, caller, room.snapshot.present, room.services.new_seed).seat()

    def _pending_after(self, request: Draft | Pick, seat: Seat) -> PendingInput:
        table = self._room.table
        # A page that comes back during a pause must be able to put its draft back.
        if table.paused_at is None or request.step != table.step:
            check_step(table, request.step)
        if isinstance(request, Pick):
            pending = replace(self.pending_of(seat, table.step), step=table.step)
            return pending.toggled(request.group, request.value, request.most)
        with engine_refusals():
            actions = tuple(map(table.game.parse, request.actions))
            if actions:
                preview(table.game, match_of(table).view(seat), seat, actions)
        before = self.pending_of(seat, table.step)
        # A hint leads through all the steps of a move, and goes with the one that completes it.
        stays = before.wants_hint and not _completes(table, seat, before.draft, actions)
        return PendingInput(table.step, actions, wants_hint=stays)

    def _hint(self, seat: Seat) -> str:
        snapshot = self._room.snapshot
        table = snapshot.table
        require(table.settings.hints, "no_hints")
        check_step(table, table.step)
        shared = shared_seats(table, self._device.key)
        viewpoint = viewpoint_of(table, seat, shared, self.holder_at(table.step))
        require(viewpoint.seat == seat, "no_hint")
        pending = replace(self.pending_of(seat, table.step), step=table.step, wants_hint=True)
        renderer = renderer_of(snapshot, self._site.templates[self._visit.language])
        if (advice := renderer.coach(viewpoint, pending).advice()) is None:
            raise Refusal("no_hint")
        self._pending, self._pending_seat = pending, seat
        return advice.words


def _completes(table: Table, seat: Seat, before: tuple[Action, ...], after: tuple[Action, ...]) -> bool:
    game, view = table.game, match_of(table).view(seat)
    is_taken_back = after == game.with_forced_steps(view, before)[: len(after)]
    return not is_taken_back and preview(game, view, seat, game.with_forced_steps(view, after)).complete


def answer(id: str | None, verdict: str, html: str = "") -> str:
    """Each message gets one. The browser shows its words, and stops sending the message again."""
    data = f'data-id="{escape(id or "")}" data-verdict="{verdict}"'
    return f'<i id="answer" hx-swap-oob="outerHTML" {data}>{html}</i>'
