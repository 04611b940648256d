"""Advances the play clock twice a second, and lets the server rest when no timer needs that."""

import asyncio
from contextlib import suppress

from app.store.activity import QUIET, Activity
from app.store.clock import LONGEST_REST, TICK, PlayClock
from app.store.database import Unavailable
from app.store.health import Health
from app.store.presence import PresenceStore
from app.store.summaries import Summaries

# An outage in a rest goes unnoticed, so a rest takes only this part of the time until a table is due.
_RESTS_UNTIL_DUE = 10


class Timekeeper:
    def __init__(
        self,
        clock: PlayClock,
        activity: Activity,
        health: Health,
        presence: PresenceStore,
        summaries: Summaries,
    ) -> None:
        self._clock, self._activity, self._health = clock, activity, health
        self._presence, self._summaries = presence, summaries
        activity.rest_limits.append(self._rest_for_deadlines)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK / 1000)
            if await self._tick() and self._clock.unused_for >= QUIET:
                with suppress(Unavailable):
                    await self._rest_if_possible()

    async def _tick(self) -> bool:
        # A full disk may still take the clock's one row. No time may pass while moves cannot.
        if "writer" in self._health.failing:
            return False
        resumed = self._clock.resumed
        try:
            await self._clock.tick(used=self._activity.used_within(2 * TICK))
        except Unavailable as error:
            self._health.report("clock", error)
            return False
        self._health.report("clock", None)
        if self._clock.resumed != resumed:
            self._health.on_change()
        return True

    async def _rest_if_possible(self) -> None:
        longest = await self._activity.longest_rest()
        if longest is not None and longest < QUIET:
            self._activity.note()
        if not self._activity.quiet:
            return
        self._activity.begin_rest()
        try:
            await self._rest(longest)
            if await self._tick():
                await self._presence.heartbeat()
        finally:
            self._activity.end_rest()

    async def _rest(self, longest: int | None) -> None:
        began, roused = self._clock.now(), False
        while not roused and self._health.good and (longest is None or self._clock.now() - began < longest):
            roused = await self._activity.roused_within(TICK)
            self._clock.count_rest()

    async def _rest_for_deadlines(self) -> int | None:
        due = await self._summaries.next_due()
        return None if due is None else min((due - self._clock.now()) // _RESTS_UNTIL_DUE, LONGEST_REST)
