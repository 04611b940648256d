"""Bounds what one WebSocket can make the server hold, below the level that an ASGI application sees."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

MOST_UNSENT = 1 << 20  # bytes. Only the answers to pings can pile up: the application waits to send
MOST_UNREAD = 4 << 20
STUCK_SECONDS = 20
_SLICE = 2048  # inflates to 2 MB at most


class GuardedSocket(asyncio.Protocol):
    """Stands between the transport and uvicorn's protocol, and uses only asyncio's interface to each."""

    def __init__(self, **arguments: Any) -> None:
        assert AutoWebSocketsProtocol is not None, "websockets is a dependency"
        self._protocol = AutoWebSocketsProtocol(**arguments)
        self._unread = bytearray()
        self._retry: asyncio.TimerHandle | None = None
        self._paused = self._was_stuck = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(transport)
        self._drop_if_stuck()

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if self._retry is None:
            self._pass_on()
        if len(self._unread) > MOST_UNREAD or self._transport.get_write_buffer_size() > MOST_UNSENT:
            self._transport.abort()

    def pause_writing(self) -> None:
        self._paused = True
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._paused = self._was_stuck = False
        self._protocol.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._next_check.cancel()
        self._protocol.connection_lost(error)

    def _drop_if_stuck(self) -> None:
        """An orderly close would wait for ever for a client that takes nothing."""
        self._next_check = asyncio.get_running_loop().call_later(STUCK_SECONDS, self._drop_if_stuck)
        stuck = self._paused or self._transport.is_closing()
        if stuck and self._was_stuck:
            self._transport.abort()
        self._was_stuck = stuck

    def _pass_on(self) -> None:
        """In slices, and only while the application keeps up: one read may inflate a thousandfold."""
        self._retry = None
        while self._unread and not self._transport.is_closing():
            if not self._transport.is_reading():
                self._retry = asyncio.get_running_loop().call_later(0.002, self._pass_on)
                return
            data = bytes(self._unread[:_SLICE])
            del self._unread[:_SLICE]
            self._protocol.data_received(data)
