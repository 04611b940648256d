"""How one table's clients reach the servers: at random, as through a load balancer with no stickiness."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

PATIENCE = 3  # seconds of silence after which a client tries another server
_RETRY_SECONDS = 0.2
_LONG_WORD = re.compile(r"[\w-]{32,}", re.ASCII)  # no token, key or seed is shorter


def long_words(text):
    return set(_LONG_WORD.findall(text))


class Network:
    def __init__(self, servers, chance):
        self.heard = set()  # every word that came from a server and could hold a secret
        self._servers, self._chance = servers, chance
        self._sockets = set()
        self._present = asyncio.Event()
        self._present.set()

    def leave(self):
        """No connection or call is made until `come_back`."""
        self._present.clear()
        self.cut()

    def come_back(self):
        self._present.set()

    def cut(self):
        for socket in self._sockets:
            socket.transport.abort()

    async def keep_connected(self, path, converse, cookie=None):
        while True:
            await self._present.wait()
            with suppress(OSError, WebSocketException):
                async with self._connection(path, cookie) as socket:
                    if self._present.is_set():
                        await converse(socket)
            await asyncio.sleep(_RETRY_SECONDS)

    async def receive(self, socket, seconds=PATIENCE):
        async with asyncio.timeout(seconds):
            frame = await socket.recv()
        self.heard |= long_words(frame)
        return frame

    async def call(self, method, path, **request):
        """Until some server answers."""
        async with httpx.AsyncClient(timeout=PATIENCE, verify=False, trust_env=False) as http:
            while True:
                await self._present.wait()
                with suppress(httpx.TransportError):
                    answer = await http.request(method, self._any_server() + path, **request)
                    self.heard |= long_words(answer.text)
                    if answer.status_code != 503:
                        return answer
                await asyncio.sleep(_RETRY_SECONDS)

    def _any_server(self):
        return self._chance.choice(self._servers).url

    @asynccontextmanager
    async def _connection(self, path, cookie):
        socket = await connect(
            self._any_server().replace("http", "ws") + path,
            additional_headers={"cookie": f"seat={cookie}"} if cookie else None,
            open_timeout=PATIENCE,
            ping_interval=None,
            proxy=None,
        )
        self._sockets.add(socket)
        try:
            yield socket
        finally:
            self._sockets.discard(socket)
            socket.transport.abort()
