"""The load's only client, for every server. It shares the processor with them, so it does very little."""

import asyncio
import json
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from random import randbytes
from typing import Any, cast

from websockets.utils import apply_mask

HOST = "127.0.0.1"
PATIENCE = 60  # seconds

_LAST, _DEFLATED, _OPCODE = 0x80, 0x40, 0x0F
_TEXT, _PING, _PONG = 1, 9, 10
_DEFLATE_TAIL = b"\0\0\xff\xff"


class Failed(Exception):
    """A server refused or lost something, so no figure of this run can be trusted."""


class Socket(asyncio.Protocol):
    """A WebSocket that looks for a few bytes in each message, and parses none."""

    def __init__(self, request: bytes) -> None:
        self.received = 0  # bytes
        self.wanted: bytes | None = None
        self.found = b""  # the last message that held what was wanted
        self.wait: Wait
        self._request = request
        self._unread = b""
        self._open = False
        self._deflate: tuple[Any, Any] | None = None

    @property
    def compressed(self) -> bool:
        return self._deflate is not None

    @property
    def alive(self) -> bool:
        return not self._transport.is_closing()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(self._request)

    def connection_lost(self, error: Exception | None) -> None:
        if self.wanted is not None:
            self.wait.fail("a socket was closed")

    def close(self) -> None:
        self.wanted = None
        self._transport.abort()

    def send(self, text: bytes) -> None:
        if not self.alive:
            raise Failed("a socket was closed")
        if self._deflate is None:
            self._write(_TEXT, text)
        else:
            packed = self._deflate[0].compress(text) + self._deflate[0].flush(zlib.Z_SYNC_FLUSH)
            self._write(_TEXT | _DEFLATED, packed.removesuffix(_DEFLATE_TAIL))

    def hear(self, message: bytes) -> None:
        if self.wanted is not None and self.wanted in message:
            self.wanted, self.found = None, message
            self.wait.count()

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        data = self._unread + data
        if not self._open:
            data = self._after_handshake(data)
        while self._open and len(data) >= 2:
            start, size = 2, data[1]
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            self._frame(data[0], data[start : start + size])
            data = data[start + size :]
        self._unread = data

    def _after_handshake(self, data: bytes) -> bytes:
        head, complete, rest = data.partition(b"\r\n\r\n")
        if not complete:
            return data
        self._open = head.startswith(b"HTTP/1.1 101")
        if not self._open:
            self.wait.fail(f"a socket was turned away: {head!r}")
        if b"permessage-deflate" in head:
            self._deflate = zlib.compressobj(wbits=-9, memLevel=1), zlib.decompressobj(-15)
        return rest

    def _frame(self, kind: int, payload: bytes) -> None:
        if kind & _OPCODE == _PING:
            self._write(_PONG, payload)
        elif kind & _OPCODE == _TEXT:
            if kind & _DEFLATED and self._deflate:
                payload = self._deflate[1].decompress(payload + _DEFLATE_TAIL)
            self.hear(payload)

    def _write(self, kind: int, payload: bytes) -> None:
        size, mask = len(payload), randbytes(4)
        if size < 126:
            length = bytes([0x80 | size])
        else:
            length = b"\xfe" + size.to_bytes(2) if size < 1 << 16 else b"\xff" + size.to_bytes(8)
        self._transport.write(bytes([_LAST | kind]) + length + mask + apply_mask(payload, mask))


class Wait:
    """Until each of these sockets has had a message that holds `wanted`."""

    def __init__(self, sockets: Sequence[Socket], wanted: bytes, after: bytes) -> None:
        loop = asyncio.get_running_loop()
        self.over: asyncio.Future[None] = loop.create_future()
        self._left, self._after = len(sockets), after
        self._alarm = loop.call_later(PATIENCE, self.fail, f"nothing came for {PATIENCE} s")
        for socket in sockets:
            socket.wanted, socket.wait = wanted, self

    def count(self) -> None:
        self._left -= 1
        if not self._left and not self.over.done():
            self._alarm.cancel()
            self.over.set_result(None)

    def cancel(self) -> None:
        self._alarm.cancel()
        self.over.cancel()

    def fail(self, why: str) -> None:
        if not self.over.done():
            self.over.set_exception(Failed(f"{why}; {self._left} still waited after {self._after[:200]!r}"))


async def connect(
    port: int, path: str, greeting: bytes, headers: Mapping[str, str], kind: type[Socket] = Socket
) -> Socket:
    """Open a socket, and wait for a message that holds `greeting`."""
    upgrade = {
        "connection": "Upgrade",
        "upgrade": "websocket",
        "sec-websocket-version": "13",
        "sec-websocket-key": b64encode(randbytes(16)).decode(),
    }
    socket = kind(_head("GET", port, path, {**upgrade, **headers}))
    greeted = Wait([socket], greeting, after=path.encode())
    await asyncio.get_running_loop().create_connection(lambda: socket, HOST, port)
    try:
        await greeted.over
    except asyncio.CancelledError:
        greeted.cancel()
        socket.close()
        raise
    return socket


async def request(port: int, method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> bytes:
    async with asyncio.timeout(PATIENCE):
        reader, writer = await asyncio.open_connection(HOST, port)
        framing = {"connection": "close", "content-length": str(len(body))}
        writer.write(_head(method, port, path, {**framing, **headers}) + body)
        head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
    if not head.startswith(b"HTTP/1.1 2"):
        raise Failed(f"{method} {path}: {head[:30]!r} {content[:300]!r}")
    return content


async def post(port: int, path: str, token: str | None = None, /, **fields: object) -> Any:
    headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
    return json.loads(await request(port, "POST", path, headers, json.dumps(fields).encode()))


def _head(method: str, port: int, path: str, headers: Mapping[str, str]) -> bytes:
    lines = [f"{method} {path} HTTP/1.1", f"host: {HOST}:{port}", *map(": ".join, headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()
