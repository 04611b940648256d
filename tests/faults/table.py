"""The clients of one table. They write down all that they are told, to be checked against the log."""

import asyncio
import json
import re
from functools import partial
from itertools import count
from zlib import crc32

import msgspec

from tests.faults.network import PATIENCE, Network

WINNER = re.compile(r'<header id="winner".*?</header>', re.DOTALL)
STEP = re.compile(r'data-step="(\d+)"')
_A_PLAYERS_CONTROL = re.compile(r'data-sender=|"do":"(play|draft|pick|take_device)"')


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
    """Players on the JSON interface, and a spectator's page that came by the watch-only link."""

    def __init__(self, party, watch, servers, chance, pause):
        self.party = party
        self.network = Network(servers, chance)
        self.shown = []  # for each connection: its seat, and the fingerprints it got, in order
        self.last = {}  # by seat
        self.acknowledged = {}  # id: seat, step, action
        self.refused = set()
        self.page_steps = set()
        self.page_winner = None
        self.greetings = set()  # on a shared device: the step of each, and whether it asked who holds it
        self.told_the_spectator_too_much = 0
        self.rematch = True
        self._watch_code, self._chance, self._pause = watch, chance, pause
        self._ids = count()

    @property
    def over(self):
        steps = {(table["status"], table["step"]) for table in self.last.values()}
        return len(self.last) == len(self.party.tokens) and steps == {
            ("finished", max(self.page_steps, default=0))
        }

    async def run(self):
        watching = self.network.keep_connected(f"/w/{self._watch_code}/ws", self._watch)
        await asyncio.gather(watching, *map(self._play, range(len(self.party.tokens))))

    async def _play(self, seat):
        converse = partial(self._converse, seat, [])
        await self.network.keep_connected(f"/api/tables/{self.party.code}/ws", converse)

    async def _converse(self, seat, unanswered, socket):
        await socket.send(json.dumps({"token": self.party.tokens[seat]}))
        shown = []
        self.shown.append((seat, shown))
        if unanswered:
            await socket.send(json.dumps(unanswered[0]))
        while True:
            frame = msgspec.json.decode(await self.network.receive(socket))
            if "code" in frame:
                shown.append(fingerprint(frame))
                self.last[seat] = frame
            elif frame["error"]["code"] == "database_away":
                return
            if "id" in frame:
                move = unanswered.pop()
                assert frame["id"] == move["id"]
                self._note_answer(move["id"], (seat, move["step"], move["action"]), stored="code" in frame)
            table = self.last[seat]
            if not unanswered and seat in table["waiting_for"]:
                await self._think()
                action = self._chance.choice(_worth_playing(table))
                unanswered.append({"id": self._new_id(seat), "step": table["step"], "action": action})
                await socket.send(json.dumps(unanswered[0]))
            elif seat == 0 and table["status"] == "finished" and self.rematch:
                await self._start_again()

    async def _think(self):
        await asyncio.sleep(self._pause * self._chance.fraction())

    def _new_id(self, seat):
        return f"{seat}-{next(self._ids)}"

    def _note_answer(self, id, move, *, stored):
        if stored:
            self.acknowledged[id] = move
        else:
            self.refused.add(id)

    async def _start_again(self):
        await self.network.call("POST", f"/api/tables/{self.party.code}/start", headers=self.party.headers(0))

    async def _watch(self, socket):
        while True:
            html = await self.network.receive(socket, 2 * PATIENCE)
            self.page_steps.update(map(int, STEP.findall(html)))
            if self.party.code in html or _A_PLAYERS_CONTROL.search(html):
                self.told_the_spectator_too_much += 1
            if winner := WINNER.search(html):
                self.page_winner = winner[0]
