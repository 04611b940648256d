"""The play clock: milliseconds that pass only while some server can take moves."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from sqlalchemy import ColumnElement, case, exists, literal, update

from app.store.activity import QUIET
from app.store.database import Database
from app.store.schema import clock, summaries

TICK = 500
LONGEST_GAP = 2000  # a longer silence of all servers counts as no time at all
LONGEST_REST = 300_000  # while a table waits for a deadline
_LONGEST_GUESS = 2 * TICK


class Clock(Protocol):
    resumed: int  # the time at which it last stood still

    def now(self) -> int: ...

    async def sure_now(self) -> int: ...

    async def until(self, moment: int) -> None: ...


class PlayClock:
    """One row, which every server advances by the database's elapsed time.

    A resting server counts the time by itself, and adds it with its next tick. If it dies first, or the
    machine sleeps, that time never passed.
    """

    def __init__(self, database: Database, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._database = database
        self._monotonic = monotonic
        self._read = 0
        self._asked_at = self._read_at = self._monotonic()
        self._asking = asyncio.Lock()
        self.resumed = 0
        self.rested = 0  # since the last tick
        self.unused_for = 0  # how long no server had been used, at the last tick

    def now(self) -> int:
        guessed = min(int((self._monotonic() - self._read_at) * 1000), _LONGEST_GUESS)
        return self._read + self.rested + guessed

    async def sure_now(self) -> int:
        """For what is stored. A server that was frozen must first learn how far the others have come."""
        if self._outdated:
            async with self._asking:
                if self._outdated:
                    await self.tick()
        return self.now()

    @property
    def _outdated(self) -> bool:
        return self._monotonic() - self._asked_at > LONGEST_GAP / 1000

    async def until(self, moment: int) -> None:
        # Not one long sleep: the clock may stand still meanwhile, or leap when this server was frozen.
        while (left := moment - self.now()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(max(left, 5), _LONGEST_GUESS) / 1000)

    def count_rest(self) -> None:
        """A resting server calls this in place of `tick`."""
        now = self._monotonic()
        if (passed := round((now - self._read_at) * 1000)) <= LONGEST_GAP:
            self.rested += passed
        self._read_at = now

    async def tick(self, *, used: bool = True) -> None:
        """`used` says that this server has work, so that none may rest."""
        asked_at, now = self._monotonic(), self._database.now
        elapsed, rest = now - clock.c.wall, self._rest_that_counts()
        stood_still = elapsed > rest + LONGEST_GAP
        play = clock.c.play + case((stood_still, rest), (elapsed > 0, elapsed), else_=0)
        advance = update(clock).values(
            play=play,
            resumed=case((stood_still, play), else_=clock.c.resumed),
            used=play if used else clock.c.used,
            # A tick that another server's overtook must not wind the wall time back.
            wall=case((elapsed.between(-LONGEST_GAP, 0), clock.c.wall), else_=now),
        )
        [(self._read, self.resumed, used_at)] = await self._database.run(
            advance.returning(clock.c.play, clock.c.resumed, clock.c.used)
        )
        self.rested, self.unused_for = 0, self._read - used_at
        self._asked_at, self._read_at = asked_at, self._monotonic()

    def _rest_that_counts(self) -> ColumnElement[int]:
        """How much of this server's rest is playing time.

        None, if another server was in use and did not come to rest: it has died, and its players had an
        outage. And at most one usual rest while a deadline runs, which another may have set unnoticed.
        """
        if not self.rested:
            return literal(0)
        return case(
            (clock.c.play - clock.c.used < QUIET, 0),
            (exists().where(summaries.c.due.is_not(None)), min(self.rested, LONGEST_REST + LONGEST_GAP)),
            else_=literal(self.rested, clock.c.play.type),
        )
