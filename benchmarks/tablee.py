"""A table of Tablée: opened through the JSON interface, and played through the sockets of its pages."""

import json
import secrets
import time
from collections.abc import Iterator
from itertools import count
from random import randbytes
from typing import Any

import msgspec

from benchmarks import wire
from benchmarks.diners import PLAYERS
from benchmarks.load import Table
from benchmarks.mirror import Cue, script
from benchmarks.wire import Failed, Socket, Wait
from engine import registry
from engine.match import Match, Setup
from engine.options import settle

# A table may stand still while others take their turn, and its hourglass must outlast that.
_OPTIONS = {"garcon": {"reading_seconds": 0, "hourglass_seconds": 120}}
_NAMES = ("Zoë", "Michał", "Léa", "Jonas")
_STEP = b'data-step="'
_ANSWER = b"data-verdict="
_LAST_START = "SELECT body FROM entries WHERE code = $1 AND body LIKE '%\"whim\"%' ORDER BY seq DESC LIMIT 1"
_COPY_GAMES = """
    INSERT INTO entries (code, seq, nonce, stored_at, body)
    SELECT $1::text, seq, nonce, stored_at, body FROM entries WHERE code = $2 AND seq > $3
"""

_numbers = count(1)


class TableeTable(Table):
    def __init__(self, port: int, database: Any, game: str, spectators: int, past: str | None) -> None:
        """With a `past`, the code of another table, its log begins with a copy of that table's games."""
        super().__init__()
        self.code = ""
        self.tokens: list[str] = []
        self.shown: list[bytes] | None = None  # given a list, it keeps what each move sent a spectator
        self._port, self._database, self._spectators = port, database, spectators
        self._past = past
        self._game = registry.games()[game]
        self._options = settle(self._game.options, _OPTIONS.get(game, {}))
        self._script: Iterator[Cue] | None = None
        self._step = 0

    async def open(self, people: int = PLAYERS) -> None:
        """Names differ from table to table, as they do in life."""
        number = next(_numbers)
        host, *guests = (f"{name} {number}" for name in _NAMES[:people])
        opened = await wire.post(
            self._port, "/api/tables", game=self._game.id, name=host, options=self._options
        )
        self.code, self.tokens = opened["code"], [opened["token"]]
        for name in guests:
            self.tokens.append((await self.call("seats", name=name))["token"])

    async def begin(self) -> None:
        await self.open()
        if self._past:
            await self._database.execute(_COPY_GAMES, self.code, self._past, PLAYERS)  # one entry a seat
        await self.call("start")

    async def call(self, call: str, **fields: object) -> Any:
        return await wire.post(self._port, f"/api/tables/{self.code}/{call}", self.tokens[0], **fields)

    async def connect(self) -> None:
        for secret in [*self.tokens, *(secrets.token_hex(16) for _ in range(self._spectators))]:
            self.sockets.append(await open_page(self._port, self.code, secret))
        self._read_step()

    async def prepare(self) -> None:
        self._script = iter(list(self._script or await self._read_script()))

    async def move(self) -> float:
        self._script = self._script or await self._read_script()
        if (cue := next(self._script, None)) is None:
            await self._rematch()
            return await self.move()
        return await self._play(cue)

    async def play_games(self, games: int) -> None:
        """From the start of a game to the result of the last."""
        for game in range(games):
            if game:
                await self._rematch()
            for cue in await self._read_script():
                await self._play(cue)

    async def send(self, seat: int, command: dict[str, Any], shows: bytes = b"") -> None:
        """Wait for the sender's answer, and on every other page for an update that `shows` these bytes."""
        sender = self.sockets[seat]
        message = msgspec.json.encode(command | {"id": randbytes(16).hex(), "step": self._step})
        seen = Wait(self.sockets, shows, after=message)
        sender.wanted = _ANSWER
        sender.send(message)
        try:
            await seen.over
        finally:
            _check_answer(sender, message)

    async def _rematch(self) -> None:
        await self.send(0, {"do": "start"}, _STEP)
        self._read_step()
        self._script = None

    async def _play(self, cue: Cue) -> float:
        clicked = time.perf_counter()
        shows = b'%b%d"' % (_STEP, self._step + 1) if cue.steps_on else b""
        await self.send(cue.seat, {"do": "play", "actions": [cue.action]}, shows)
        self._step += cue.steps_on
        self.played[cue.action["type"]] += 1
        if self.shown is not None:
            self.shown.append(self.sockets[-1].found)
        return time.perf_counter() - clicked

    def _read_step(self) -> None:
        self._step = int(self.sockets[0].found.rpartition(_STEP)[2].partition(b'"')[0])

    async def _read_script(self) -> Iterator[Cue]:
        start = json.loads(await self._database.fetchval(_LAST_START, self.code))["command"]
        setup = Setup(self._options, PLAYERS, start.get("first_seat"), start["seed"])
        return script(Match.begin(self._game, setup))


async def open_page(port: int, code: str, secret: str) -> Socket:
    """Like a browser, it offers compression. The server's setting decides."""
    headers = {
        "cookie": f"seat={secret}",
        "accept-language": "en",
        "sec-websocket-extensions": "permessage-deflate; client_max_window_bits",
    }
    return await wire.connect(port, f"/t/{code}/ws", _STEP, headers)


def _check_answer(sender: Socket, message: bytes) -> None:
    answer = sender.found[sender.found.rfind(_ANSWER) :]
    if sender.wanted is None and not answer.startswith(_ANSWER + b'"done"'):
        raise Failed(f"{message!r} was answered with {answer!r}")
