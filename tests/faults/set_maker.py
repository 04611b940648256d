"""Someone who keeps bringing sets of cards, and deletes some of them again."""

import asyncio
from collections import Counter
from itertools import count

from app.rooms.codes import new_token
from tests.faults.network import Network
from tests.support.card_sets import upload

_SECONDS_BETWEEN_SETS = 1.5


class SetMaker:
    def __init__(self, servers, chance):
        self.network = Network(servers, chance)
        self.tokens = []
        self.playing = True
        self._kept, self._deleted = [], []

    async def run(self):
        for number in count():
            self.tokens.append(new_token())
            headers = {"authorization": f"Bearer {self.tokens[-1]}"}
            request = upload("garcon", f"Menu {number}")
            answer = await self.network.call("POST", "/api/sets", headers=headers, **request)
            made = answer.raise_for_status().json()
            if number % 3 == 1:
                await self.network.call("DELETE", f"/api/sets/{made['id']}", headers=headers)
            (self._deleted if number % 3 == 1 else self._kept).append(made)
            if not self.playing:
                return
            await asyncio.sleep(_SECONDS_BETWEEN_SETS)

    def audit(self, server):
        counts = Counter(sets_brought=len(self._kept), sets_deleted=len(self._deleted))
        for made in self._kept:
            found = server.http.get(f"/api/sets/{made['id']}").json()
            counts["set_lost"] += found | {"url": made["url"]} != made
        for made in self._deleted:
            counts["set_came_back"] += server.http.get(f"/api/sets/{made['id']}").is_success
        return counts
