"""A table of the peer, played through Socket.IO as its own client would."""

import time
from random import Random

import msgspec

from benchmarks import wire
from benchmarks.diners import PLAYERS, Sight, choose
from benchmarks.load import Table
from benchmarks.wire import Socket, Wait

_PATH = "/socket.io/?EIO=4&transport=websocket"
_JOIN, _EVENT = b"40/garcon,", b"42/garcon,"
_PING, _PONG = b"2", b"3"


class _View(msgspec.Struct):
    phase: str = "turn"
    count: int = 0
    top: str = ""
    cards: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    reciters: tuple[int, ...] = ()


class _Context(msgspec.Struct, rename="camel"):
    current_player: str


class _State(msgspec.Struct):
    view: _View = msgspec.field(name="G")
    ctx: _Context


_UPDATE = msgspec.json.Decoder(tuple[msgspec.Raw, msgspec.Raw, _State, msgspec.Raw])


class _EngineSocket(Socket):
    def hear(self, message: bytes) -> None:
        if message == _PING:
            self.send(_PONG)
        else:
            super().hear(message)


class PeerTable(Table):
    def __init__(self, port: int) -> None:
        super().__init__()
        self._port = port
        self._dice = Random()

    async def begin(self) -> None:
        """Nobody joins through the lobby, which spares the peer four requests a game, and credentials."""
        self._match = (await wire.post(self._port, "/games/garcon/create", numPlayers=PLAYERS))["matchID"]
        self._state_id = 0
        self._tray: list[str] = []
        self._sight = Sight("turn", 0, (), ())

    async def connect(self) -> None:
        for _ in range(PLAYERS + 1):
            socket = await wire.connect(self._port, _PATH, b'"sid"', {}, _EngineSocket)
            self.sockets.append(socket)
            joined = Wait([socket], _JOIN, after=_JOIN)
            socket.send(_JOIN)
            await joined.over
        await self._sync()

    async def move(self) -> float:
        if self._sight.phase == "over":  # a match cannot be played twice
            await self.begin()
            await self._sync()
        seat, action = choose(self._sight, self._dice)
        kind, *arguments = action.values()
        move = {"type": "MAKE_MOVE", "payload": {"type": kind, "args": arguments, "playerID": str(seat)}}
        message = _EVENT + msgspec.json.encode(["update", move, self._state_id, self._match, str(seat)])
        self._state_id += 1  # only an accepted move does that
        clicked = time.perf_counter()
        seen = Wait(self.sockets, b'"_stateID":%d' % self._state_id, after=message)
        self.sockets[seat].send(message)
        await seen.over
        self.played[kind] += 1
        self._look(_UPDATE.decode(self.sockets[-1].found.removeprefix(_EVENT))[2])
        return time.perf_counter() - clicked

    async def _sync(self) -> None:
        synced = Wait(self.sockets, b'["sync"', after=b"sync")
        for socket, player in zip(self.sockets, [*map(str, range(PLAYERS)), None], strict=True):
            socket.send(_EVENT + msgspec.json.encode(["sync", self._match, player, None, PLAYERS]))
        await synced.over

    def _look(self, state: _State) -> None:
        """At the spectator's screen, remembering each card as it is ordered."""
        view = state.view
        if view.phase == "turn":
            self._tray = [*self._tray, view.top] if view.count else []
        cards = view.cards or self._tray
        unnamed = cards if view.phase == "gift" else [card for card in cards if card not in view.named]
        self._sight = Sight(view.phase, int(state.ctx.current_player), unnamed, view.reciters)
