"""Sending to one socket. A slow one has one pending update, the newest, and holds up nobody."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms.refusal import Refusal, TooFast, Unsure
from app.rooms.room import Room

logger = logging.getLogger(__name__)

_REFUSED, _TRY_LATER = 1008, 1013


class Outbox:
    __slots__ = ("_compose", "_held", "_outdated", "_room", "_sending", "_socket")

    def __init__(self, socket: WebSocket, room: Room, compose: Callable[[], str]) -> None:
        """`compose` gives what this socket has not had yet, at the moment of sending."""
        self._socket = socket
        self._room = room
        self._compose = compose
        self._outdated = False
        self._held = False
        self._sending: asyncio.Task[None] | None = None

    def update(self) -> None:
        self._outdated = True
        if self._sending is None and not self._held:
            # Most sends never wait, and a task for each would cost as much as the send itself.
            drain = self._drain()
            try:
                blocked = drain.send(None)
            except StopIteration:
                return
            self._sending = asyncio.create_task(self._finish(drain, blocked))

    def hold(self) -> None:
        """Keep updates back, so that the sender of a move gets it and its answer in one frame."""
        self._held = True

    async def release(self) -> None:
        """Send, and wait for that: whoever does not read is not read from either."""
        self._held = False
        self.update()
        if self._sending is not None:
            await self._sending

    async def _drain(self) -> None:
        try:
            while self._outdated:
                self._outdated = False
                if text := self._compose():
                    await self._socket.send({"type": "websocket.send", "text": text})
                if self._room.gone:
                    await self._socket.close()
        except (WebSocketDisconnect, RuntimeError):
            pass  # closed meanwhile; its own handler is about to notice
        except Exception:
            logger.exception("An update could not be drawn")

    async def _finish(self, drain: Coroutine[Any, None, None], blocked: asyncio.Future[Any] | None) -> None:
        with closing(drain), suppress(StopIteration):
            try:
                while True:
                    await (asyncio.wait([blocked]) if blocked else asyncio.sleep(0))
                    blocked = drain.send(None)
            finally:
                self._sending = None


async def receive(socket: WebSocket) -> str | bytes | None:
    """The next message, or None once the socket is closed."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        return None
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def turn_away(socket: WebSocket, refusal: Refusal, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(text)
        await socket.close(_TRY_LATER if isinstance(refusal, Unsure | TooFast) else _REFUSED)
