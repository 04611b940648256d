"""The JSON socket: a token first, then actions; the table at once, and after each change."""

import asyncio
import json
from typing import Any

from starlette.websockets import WebSocket

from app.tables.commands.playing import Play
from app.tables.refusal import Invalid, Refusal
from app.web.api.call import identify
from app.web.api.table import content, table_json
from app.web.http.addresses import client_address
from app.web.http.errors import error_json
from app.web.identity import identity_at
from app.web.sockets import messages
from app.web.sockets.connection import Connection
from engine.values import Value

_HELLO_SECONDS = 30


class _Hello(Value, frozen=True):
    token: str | None


class _Move(Value, frozen=True):
    id: messages.MoveId
    step: int
    action: dict[str, Any]


class JsonConnection(Connection):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        self._token: str | None = None
        self._sent: object = None
        self._accepted: str | None = None  # the id of a move whose answer is owed
        self._error: str | None = None

    async def introduce(self) -> None:
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = messages.read_object(await self.receive())
        except TimeoutError:
            raise Invalid("malformed", "send the token first") from None
        messages.check_content(hello)
        self._token = messages.convert(hello, _Hello).token

    async def open(self) -> None:
        self.room, self.caller = await identify(self.socket, self.socket.path_params["code"], self._token)
        self.follower.start(self.room, await identity_at(self.socket, self.room, self._token))

    async def handle(self, data: str | bytes) -> None:
        id = None
        try:
            with self.room.services.faults.as_refusal(self.room.code, "A message failed"):
                message = messages.read_object(data)
                id = messages.id_in(message)
                self.site.limits.messages.spend(self.caller.key or client_address(self.socket))
                messages.check_content(message)
                move = messages.convert(message, _Move)
                await self.room.submit(Play(move.step, (move.action,)), self.caller, move.id)
        except Refusal as refusal:
            self._error = json.dumps(error_json(self.socket, refusal, self.room.table.game) | {"id": id})
        else:
            self._accepted = id

    def compose(self) -> str:
        if self._error:
            error, self._error = self._error, None
            self.changed()  # an error carries no table, and one may be due
            return error
        snapshot = self.room.snapshot
        showing = (content(snapshot, self.caller.key), snapshot.table.timer, snapshot.stalled)
        if showing == self._sent and not self._accepted:
            return ""
        answer = {"id": self._accepted} if self._accepted else {}
        self._sent, self._accepted = showing, None
        return table_json(snapshot, self.caller.key, self.room.services.clock.now(), **answer).decode()

    def last_frames(self, refusal: Refusal) -> list[str]:
        owed = {"id": self._accepted} if self._accepted else {}
        why = json.dumps(error_json(self.socket, refusal) | owed)
        return [self._error, why] if self._error else [why]
