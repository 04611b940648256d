"""uvicorn's WebSocket protocol, with a way to send that never waits, and 8 kB less for each idle socket.

It reaches into uvicorn, which is why `pyproject.toml` holds that to one minor version.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

# How nearly every frame begins (RFC 6455, 5.2). The library builds and checks an object to say so.
_MIDDLE_SIZED_TEXT = bytes([0x81, 126])


class _Inbox:
    """What uvicorn uses of an `asyncio.Queue`, whose four deques take 4 kB even when empty. One reader."""

    __slots__ = ("_events", "_loop", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._events: list[Any] = []
        self._reader: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._events

    def awaited(self) -> bool:
        return self._reader is not None and not self._reader.done()

    def put_nowait(self, event: Any) -> None:
        self._events.append(event)
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> Any:
        if not self._events:
            self._reader = self._loop.create_future()
            await self._reader
        else:
            await asyncio.sleep(0)  # a burst of messages must not keep the other sockets waiting
        return self._events.pop(0)


class LeanSocket(WebSocketsSansIOProtocol):
    queue: _Inbox  # type: ignore[assignment]

    # With more than 30 attributes in it, each instance would have a dictionary of its own: 1.5 kB.
    __slots__ = (
        "app", "app_state", "client", "config", "conn", "logger", "loop", "on_drained", "queue", "request",
        "response", "scope", "server", "transport", "unflushed", "writable",
    )  # fmt: skip

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.queue = _Inbox(self.loop)
        self.unflushed: list[LeanSocket] = self.app_state.setdefault("unflushed", [])  # of the whole server
        self.on_drained: Callable[[], None] | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:  # the application has not begun to run yet
            self.scope["state"]["wire"] = self

    def start_keepalive(self) -> None:
        """The handshake is over, and nothing reads its headers again."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    def send_now(self, text: bytes) -> None:
        """Through ASGI each of a move's sends would need a task, lest one slow socket hold up the rest."""
        conn, size = self.conn, len(text)
        if conn.state is not State.OPEN:
            return
        if 126 <= size < 65_536 and not conn.extensions:
            conn.writes += (_MIDDLE_SIZED_TEXT + size.to_bytes(2), text)
        else:
            conn.send_text(text)
        if not self.unflushed:
            self.loop.call_soon(_flush, self.unflushed)
        self.unflushed.append(self)

    def handle_text(self, event: Frame) -> None:
        """uvicorn stops reading after each message. There is no need while the application keeps up."""
        data = bytes(event.data)
        if event.fin and data.isascii() and self.queue.awaited():
            self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
        else:
            super().handle_text(event)

    def handle_ping(self) -> None:
        """uvicorn would pile up pongs for a client that never reads them."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()
            self.transport.abort()

    def shutdown(self) -> None:
        if not self.transport.is_closing():  # a second close frame would be an error
            super().shutdown()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # closing would wait for a buffer that nobody drains

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained is not None:
            self.on_drained()


def _flush(unflushed: list[LeanSocket]) -> None:
    """Writing between two drawings would cool the processor's caches for each of them."""
    sockets = unflushed.copy()
    unflushed.clear()
    for socket in sockets:
        if not socket.transport.is_closing():
            socket.transport.write(b"".join(socket.conn.data_to_send()))
