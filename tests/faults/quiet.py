"""Quiet phases: everyone leaves, a fault strikes the resting servers, and everyone comes back at once."""

import asyncio
import time

from app.rooms import presence
from app.store.activity import QUIET
from app.store.clock import LONGEST_GAP
from tests.faults.network import Network
from tests.support.party import Party
from tests.support.server import sql

_LONGEST_WAIT_SECONDS = 90  # for a rest. A killed server of another release prevents one for 30 s
_STALE = 1000  # milliseconds by which a server's idea of the time may lag


def rest_sooner():
    """For a server's process. A call to a table would keep it awake for a minute."""
    presence.AFTER_A_CALL = 3000


def overcharged(passed, elapsed, servers_down):
    """Whether a deadline lost more milliseconds than went by while there were servers."""
    return passed > elapsed - servers_down + _STALE


class QuietPhases:
    def __init__(self, servers, url, guests, slow_tables, chance):
        self._servers, self._url = servers, url
        self._networks = [guest.network for guest in guests]
        self._short_deadlines = [table.party for table in slow_tables if table.has_deadline]
        # Nobody ever plays here. Its deadline is far enough away for the servers to rest.
        self._waiting = Party(servers[0], "millesime", settings={"pace": "days", "turn_seconds": 86_400})
        self._waiting.start()
        self._network = Network(servers, chance)

    async def strike(self, havoc, fault):
        for network in self._networks:
            network.leave()
        await asyncio.to_thread(havoc.finish_upgrade)  # servers of two releases do not rest
        await asyncio.sleep(1)  # for the calls that were under way
        paused = [it for it in self._short_deadlines if await asyncio.to_thread(self._as_host, it, "pause")]

        began, before = time.monotonic(), await self._time_left()
        havoc.counts["servers_did_not_rest"] += not await asyncio.to_thread(self._comes_to_rest)
        havoc.counts["seconds_waited_for_rest"] += round(time.monotonic() - began)
        servers_down = await asyncio.to_thread(havoc.strike_at_rest, fault)
        for network in self._networks:
            network.come_back()
        passed = before - await self._time_left()
        elapsed = (time.monotonic() - began) * 1000
        havoc.counts["deadline_overcharged"] += overcharged(passed, elapsed, servers_down)
        havoc.counts["deadline_ran_backwards"] += passed < 0

        await asyncio.to_thread(havoc.wait_for_thaws)
        for party in paused:
            assert await asyncio.to_thread(self._as_host, party, "resume")

    async def _time_left(self):
        answer = await self._network.call("GET", f"/api/tables/{self._waiting.code}")
        return answer.json()["timer"]["remaining_ms"]

    def _as_host(self, party, command):
        """Whether it was done. Hosting may have passed to either player, and the game may be over."""
        for seat in range(len(party.tokens)):
            with party.page(seat) as page:
                while (verdict := page.do(command)[0]) == "again":
                    time.sleep(0.2)
            if verdict == "done":
                return True
        return False

    def _comes_to_rest(self):
        """No server has been used for long enough, and none advances the clock any more."""
        give_up_at, last = time.monotonic() + _LONGEST_WAIT_SECONDS, None
        while time.monotonic() < give_up_at:
            [(wall, unused_for)] = sql(self._url, "SELECT wall, play - used FROM clock")
            if wall == last and unused_for >= QUIET:
                return True
            last = wall
            time.sleep(LONGEST_GAP / 1000)
        return False
