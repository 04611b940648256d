"""The play clock: milliseconds that pass only while some server can take moves."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from sqlalchemy import case, update

from app.store.database import Database
from app.store.schema import clock

TICK = 500
LONGEST_GAP = 2000  # a longer silence of all servers counts as no time at all
_LONGEST_GUESS = 2 * TICK


class Clock(Protocol):
    resumed: int  # the time at which it last stood still

    def now(self) -> int: ...

    async def sure_now(self) -> int: ...

    async def until(self, moment: int) -> None: ...


class PlayClock:
    """One row, which every server advances by the database's elapsed time."""

    def __init__(self, database: Database, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._database = database
        self._monotonic = monotonic
        self._read = 0
        self._asked_at = self._read_at = self._monotonic()
        self._asking = asyncio.Lock()
        self.resumed = 0

    def now(self) -> int:
        return self._read + min(int((self._monotonic() - self._read_at) * 1000), _LONGEST_GUESS)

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

    async def tick(self) -> None:
        asked_at, now = self._monotonic(), self._database.now
        elapsed = now - clock.c.wall
        advance = update(clock).values(
            play=clock.c.play + case((elapsed.between(0, LONGEST_GAP), elapsed), else_=0),
            resumed=case((elapsed > LONGEST_GAP, clock.c.play), else_=clock.c.resumed),
            # A tick that another server's overtook must not wind the wall time back.
            wall=case((elapsed.between(-LONGEST_GAP, 0), clock.c.wall), else_=now),
        )
        [(self._read, self.resumed)] = await self._database.run(
            advance.returning(clock.c.play, clock.c.resumed)
        )
        self._asked_at, self._read_at = asked_at, self._monotonic()
