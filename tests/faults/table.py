"""The clients of one table. They write down all that they are told, to be checked against the log."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from itertools import count
from zlib import crc32

import httpx
import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.party import Party

PATIENCE = 3  # seconds of silence after which a client tries another server
WINNER = re.compile(r'<header id="winner".*?</header>', re.DOTALL)


def fingerprint(table):
    """Of all that a table shows, but for the falling sand."""
    return crc32(
        msgspec.json.encode({key: table[key] for key in sorted(table) if key not in ("timer", "id")})
    )


def _worth_playing(table):
    """Challenging every other card would draw a game of Garçon! out to a quarter of an hour."""
    hasty = table["game"] == "garcon" and table["view"]["tray"]["count"] < 4
    return [action for action in table["legal"] if not (hasty and action["type"] == "challenge")]


class Table:
    def __init__(self, servers, chance, game, options, *, players, bot, pause):
        self.party = Party(servers[0], game, players, **options)
        if bot:
            self.party.post("bots", level=bot).raise_for_status()
        self.party.start()
        self.shown = []  # for each connection: its seat, and the fingerprints it got, in order
        self.last = {}  # by seat
        self.acknowledged = {}  # id: seat, step, action
        self.refused = set()
        self.page_steps = set()
        self.page_winner = None
        self.rematch = True
        self.sockets = set()
        self._servers, self._chance, self._pause = servers, chance, pause
        self._ids = count()

    @property
    def over(self):
        steps = {(table["status"], table["step"]) for table in self.last.values()}
        return len(self.last) == len(self.party.tokens) and steps == {
            ("finished", max(self.page_steps, default=0))
        }

    async def run(self):
        await asyncio.gather(self._watch(), *map(self._play, range(len(self.party.tokens))))

    @asynccontextmanager
    async def _connection(self, path):
        """To any server, as through a load balancer with no stickiness."""
        url = self._chance.choice(self._servers).url.replace("http", "ws") + path
        socket = await connect(url, open_timeout=PATIENCE, ping_interval=None, proxy=None)
        self.sockets.add(socket)
        try:
            yield socket
        finally:
            self.sockets.discard(socket)
            socket.transport.abort()

    async def _play(self, seat):
        unanswered = []
        while True:
            with suppress(OSError, WebSocketException):
                async with self._connection(f"/api/tables/{self.party.code}/ws") as socket:
                    await socket.send(json.dumps({"token": self.party.tokens[seat]}))
                    await self._converse(seat, socket, unanswered)
            await asyncio.sleep(0.3)

    async def _converse(self, seat, socket, unanswered):
        shown = []
        self.shown.append((seat, shown))
        if unanswered:
            await socket.send(json.dumps(unanswered[0]))
        while True:
            frame = msgspec.json.decode(await asyncio.wait_for(socket.recv(), PATIENCE))
            if "code" in frame:
                shown.append(fingerprint(frame))
                self.last[seat] = frame
            elif frame["error"]["code"] == "database_away":
                return
            if "id" in frame:
                self._note_answer(seat, unanswered.pop(), frame)
            table = self.last[seat]
            if not unanswered and seat in table["waiting_for"]:
                await asyncio.sleep(self._pause * self._chance.fraction())
                action = self._chance.choice(_worth_playing(table))
                unanswered.append(
                    {"id": f"{seat}-{next(self._ids)}", "step": table["step"], "action": action}
                )
                await socket.send(json.dumps(unanswered[0]))
            elif seat == 0 and table["status"] == "finished" and self.rematch:
                await self._start_again()

    def _note_answer(self, seat, move, answer):
        assert answer["id"] == move["id"]
        if "error" in answer:
            self.refused.add(move["id"])
        else:
            self.acknowledged[move["id"]] = (seat, move["step"], move["action"])

    async def _start_again(self):
        url = f"{self._chance.choice(self._servers).url}/api/tables/{self.party.code}/start"
        async with httpx.AsyncClient(timeout=PATIENCE, verify=False, trust_env=False) as http:
            with suppress(httpx.TransportError):
                await http.post(url, headers=self.party.headers(0))

    async def _watch(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with self._connection(f"/t/{self.party.code}/ws") as socket:
                    while True:
                        html = await asyncio.wait_for(socket.recv(), 2 * PATIENCE)
                        self.page_steps.update(map(int, re.findall(r'data-step="(\d+)"', html)))
                        if winner := WINNER.search(html):
                            self.page_winner = winner[0]
            await asyncio.sleep(0.3)
