"""The JSON socket: a token first, then actions; the table at once, and after each change."""

import asyncio
import json
from typing import Any

from starlette.websockets import WebSocket

from app.rooms.snapshot import RoomSnapshot
from app.tables.commands.playing import Play
from app.tables.refusal import Invalid, NotFound, Refusal
from app.web.api.call import Call, identify
from app.web.api.table import content, table_json
from app.web.http.addresses import client_address
from app.web.http.errors import error_json
from app.web.site import site_of
from app.web.sockets import messages
from app.web.sockets.connection import Connection, receive, refuse_socket
from engine.values import Value

_HELLO_SECONDS = 30


class _Hello(Value, frozen=True):
    token: str | None


class _Move(Value, frozen=True):
    id: messages.MoveId
    step: int
    action: dict[str, Any]


async def serve(socket: WebSocket) -> None:
    limits = site_of(socket).limits
    await socket.accept()
    try:
        with limits.socket_from(client_address(socket)):
            call = await identify(socket, socket.path_params["code"], await _token(socket))
            limits.admit(call.room, call.caller.key)
            with _Conversation(socket, call) as conversation:
                while (data := await receive(socket)) is not None:
                    conversation.hold()
                    await conversation.act(data)
                    await conversation.release()
                    conversation.changed()  # an error carries no table, and one may have been held back
    except Refusal as refusal:
        await refuse_socket(socket, refusal, json.dumps(error_json(socket, refusal)))


async def _token(socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = messages.read_object(await receive(socket) or "")
    except TimeoutError:
        raise Invalid("malformed", "send the token first") from None
    messages.check_content(hello)
    token: str | None = messages.convert(hello, _Hello).token
    return token


class _Conversation(Connection):
    def __init__(self, socket: WebSocket, call: Call) -> None:
        super().__init__(socket, call.room, call.caller)
        self._socket = socket
        self._sent: object = None
        self._accepted: str | None = None
        self._refused: dict[str, object] | None = None

    async def act(self, data: str | bytes) -> None:
        id = None
        try:
            message = messages.read_object(data)
            id = messages.id_in(message)
            site_of(self._socket).limits.messages.spend(self.caller.key or client_address(self._socket))
            messages.check_content(message)
            move = messages.convert(message, _Move)
            await self.room.submit(Play(move.step, (move.action,)), self.caller, move.id)
        except Refusal as refusal:
            self._refused = error_json(self._socket, refusal, self.room.table.game) | {"id": id}
        else:
            self._accepted = id

    def compose(self, snapshot: RoomSnapshot) -> bytes:
        if self._refused:
            error, self._refused = self._refused, None
            return json.dumps(error).encode()
        if snapshot.gone and not self._accepted:
            return json.dumps(error_json(self._socket, NotFound("unknown_table"))).encode()
        showing = (content(snapshot, self.caller.key), snapshot.table.timer, snapshot.stalled)
        if showing == self._sent and not self._accepted:
            return b""
        answer = {"id": self._accepted} if self._accepted else {}
        self._sent, self._accepted = showing, None
        return table_json(snapshot, self.caller.key, self.room.services.clock.now(), **answer)
