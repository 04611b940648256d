"""One open socket at a table, for pages and for programs alike.

A slow client holds up nobody: its updates are composed only when they can be sent, so it skips to the newest.
"""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import Fault, Refusal, TooFast, Unsure, require, table_deleted
from app.web.http.addresses import client_address
from app.web.site import site_of
from app.web.sockets.follower import IdentityFollower

_REFUSED, _TRY_LATER = 1008, 1013  # WebSocket close codes


class Connection(ABC):
    """`serve` runs it: one task sends updates, and another answers the client's messages."""

    room: Room  # these two are set by `open`
    caller: Caller
    counts = True  # as a person who is present
    visible = False  # as a page that is in sight

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.site = site_of(socket)
        self._outdated = asyncio.Event()
        self._sending = asyncio.Lock()
        self.follower = IdentityFollower(socket, self.changed)

    async def introduce(self) -> None:  # noqa: B027
        """Read what the client has to say before it can be let in, if anything."""

    @abstractmethod
    async def open(self) -> None:
        """Find the room and the caller, and start the `follower`. Or raise a `Refusal`."""

    def use_key(self, key: str | None) -> None:
        """The caller goes on with another key, since their devices were linked or unlinked."""
        self.caller = self.caller._replace(key=key)

    @abstractmethod
    async def handle(self, data: str | bytes) -> None:
        """Act on a message. Its answer goes out with the next update."""

    @abstractmethod
    def compose(self) -> str:
        """What the client has not had yet, or nothing."""

    @abstractmethod
    def last_frames(self, refusal: Refusal) -> list[str]:
        """Any answer that is still owed, and why the socket is being closed."""

    def changed(self) -> None:
        self._outdated.set()

    async def serve(self) -> None:
        await self.socket.accept()
        try:
            with self.site.limits.socket_from(client_address(self.socket)):
                await self.introduce()
                await self._sending.acquire()  # until the greeting is out, no message is handled
                async with asyncio.TaskGroup() as tasks:
                    # The client's leaving ends the reader with an error, and so cancels all else.
                    tasks.create_task(self._read())
                    await self._write()
        except* Refusal as refusals:
            await self._refuse(refusals.exceptions[0])  # type: ignore[arg-type]
        except* WebSocketDisconnect:
            pass

    async def receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = message.get("text") or message.get("bytes") or ""
        return data

    async def _read(self) -> None:
        while True:
            data = await self.receive()
            # Updates wait meanwhile, so the sender of a move gets it and its answer in one frame.
            # And whoever does not read is not read from either.
            async with self._sending:
                await self._follow_identity()
                await self.handle(data)
                await self._send_update()
            await asyncio.sleep(0)  # a burst of messages must not keep the other sockets waiting

    async def _write(self) -> None:
        listening = False
        try:
            async with self.site.greetings.turn(self.socket.path_params["code"]):
                await self.open()
                self.site.limits.admit(self.room, self.caller.key)
                self.room.listen(self)
                listening = True
                await asyncio.sleep(0)  # the others of this turn arrive first, and are drawn as present
                greeting = self._next_update()
            await self._send(greeting)
            self._sending.release()
            while True:
                await self._outdated.wait()
                async with self._sending:
                    if self._outdated.is_set():
                        await self._send_update()
        finally:
            self.follower.stop()
            if listening:
                self.room.unlisten(self)

    async def _follow_identity(self) -> None:
        while self.follower.is_outdated(self.room):
            if (key := await self.follower.renew(self.room)) != self.caller.key:
                self.use_key(key)
                self.room.recount()

    async def _send_update(self) -> None:
        await self._follow_identity()
        if update := self._next_update():
            await self._send(update)

    def _next_update(self) -> str:
        self._outdated.clear()
        if self.room.gone:
            raise table_deleted()
        require(not self.room.unreadable, "unreadable_table", Unsure)
        with self.site.drawing(self.room):
            return self.compose()

    async def _send(self, text: str) -> None:
        """A client that has left is noticed by the reader, after the messages that it sent before."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.socket.send_text(text)

    async def _refuse(self, refusal: Refusal) -> None:
        for frame in self.last_frames(refusal):
            await self._send(frame)
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.socket.close(_TRY_LATER if isinstance(refusal, Unsure | TooFast | Fault) else _REFUSED)
