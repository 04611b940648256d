"""Two people who play over days. They come only when a notification says so."""

import asyncio
from itertools import count

from tests.faults.network import Network
from tests.support.subscribers import Subscribers

_SLEEPS_THROUGH = 0.1  # the share of turns with a deadline, besides the very first
_SERVICE_FAILS = 0.1  # the share of messages that have to be posted again


class SlowTable:
    def __init__(self, servers, service, chance, game, turn_seconds):
        """Without a deadline, a single lost notification stops the table for good."""
        settings = {"pace": "days"} | ({"turn_seconds": turn_seconds} if turn_seconds else {})
        self.party = Subscribers(servers[0], service, game, settings=settings).start()
        self.has_deadline = bool(turn_seconds)
        self.acknowledged = {}  # id: seat, step, action
        self.refused = set()
        self.playing = True
        self.network, self._chance = Network(servers, chance), chance
        self._ids = count()

    async def run(self):
        await asyncio.gather(self._follow(0), self._follow(1))

    async def _follow(self, seat):
        inbox, turns = self.party.inboxes[seat], {None}
        while self.playing:
            await asyncio.sleep(0.1)
            for message in inbox.unread():
                if self._chance.fraction() < _SERVICE_FAILS:
                    inbox.answers.append(self._chance.choice([(503, {}), (429, {"retry-after": "1"})]))
                if message["kind"] == "end" and seat == 0:
                    await self._call(seat, "POST", "/start")
                elif message["turn"] not in turns:
                    turns.add(message["turn"])
                    if not self._sleeps_through(seat, message):
                        await self._take_turn(seat)

    def _sleeps_through(self, seat, message):
        very_first = seat == 0 and message is self.party.inboxes[0].messages[0]
        return self.has_deadline and (very_first or self._chance.fraction() < _SLEEPS_THROUGH)

    async def _take_turn(self, seat):
        table = (await self._call(seat, "GET")).json()
        while seat in table["waiting_for"]:
            if table["paused"]:  # for a quiet phase
                await asyncio.sleep(0.5)
                table = (await self._call(seat, "GET")).json()
                continue
            id, step, action = f"{seat}-{next(self._ids)}", table["step"], self._chance.choice(table["legal"])
            answer = await self._call(seat, "POST", "/actions", {"id": id, "step": step, "action": action})
            if answer.is_error:  # the deadline fell first
                self.refused.add(id)
                break
            self.acknowledged[id] = (seat, step, action)
            table = answer.json()

    async def _call(self, seat, method, path="", body=None):
        url, headers = f"/api/tables/{self.party.code}{path}", self.party.headers(seat)
        return await self.network.call(method, url, json=body, headers=headers)
