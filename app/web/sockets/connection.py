"""Sending to one socket. A slow one has one pending update, the newest, and holds up nobody."""

import logging
from contextlib import suppress
from typing import Self

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms.room import Room
from app.rooms.snapshot import RoomSnapshot
from app.tables.commands.base import Caller
from app.tables.refusal import Refusal, TooFast, Unsure
from app.web.sockets.lean_socket import LeanSocket

logger = logging.getLogger(__name__)

_REFUSED, _TRY_LATER = 1008, 1013


class Connection:
    """Listens to a room for as long as its `with` block runs."""

    __slots__ = ("_held", "_wire", "caller", "counts", "room")

    def __init__(self, socket: WebSocket, room: Room, caller: Caller, *, counts: bool = True) -> None:
        self.room = room
        self._wire: LeanSocket = socket.scope["state"]["wire"]
        self._held = False
        self.caller = caller
        self.counts = counts

    def __enter__(self) -> Self:
        self._wire.on_drained = self.changed
        self.room.listen(self)
        self.changed()
        return self

    def __exit__(self, *_: object) -> None:
        self._wire.on_drained = None
        self.room.unlisten(self)

    def compose(self, snapshot: RoomSnapshot) -> bytes:
        """What this socket has not had yet, as UTF-8. Asked only when it can be sent at once."""
        raise NotImplementedError

    def changed(self) -> None:
        if self._held or not self._wire.writable.is_set():
            return
        try:
            if text := self.compose(self.room.snapshot):
                self._wire.send_now(text)
        except Exception:
            logger.exception("An update could not be drawn")
        if self.room.gone:
            self._wire.shutdown()

    def hold(self) -> None:
        """Keep updates back, so that the sender of a move gets it and its answer in one frame."""
        self._held = True

    async def release(self) -> None:
        """Waits until it can send: whoever does not read is not read from either."""
        await self._wire.writable.wait()
        self._held = False
        self.changed()


async def receive(socket: WebSocket) -> str | bytes | None:
    """The next message, or None once the socket is closed."""
    message = await socket.scope["state"]["wire"].receive()
    if message["type"] == "websocket.disconnect":
        return None
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def refuse_socket(socket: WebSocket, refusal: Refusal, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(text)
        await socket.close(_TRY_LATER if isinstance(refusal, Unsure | TooFast) else _REFUSED)
