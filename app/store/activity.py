"""Whether this server has anything to do. While no server has, all rest, and leave the database alone."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

QUIET = 10_000  # the servers rest once none has been used for this long

# Asked before each rest: how many milliseconds may it last? None sets no limit.
RestLimit: TypeAlias = Callable[[], Awaitable[int | None]]


class Activity:
    """`async with activity:` is a visit. It ends a rest, and no other begins while it lasts."""

    def __init__(self) -> None:
        self.rest_limits: list[RestLimit] = []
        self.on_first_use: Callable[[], None] = lambda: None
        self._visits = 0
        self._used_at = self._roused_at = time.monotonic()
        self._awake, self._roused = asyncio.Event(), asyncio.Event()
        self._awake.set()

    async def __aenter__(self) -> None:
        self.note()
        await self.awake()
        self._visits += 1

    async def __aexit__(self, *_: object) -> None:
        self.note()
        self._visits -= 1

    @property
    def resting(self) -> bool:
        return not self._awake.is_set()

    @property
    def in_use(self) -> bool:
        """This server has had work lately. One that has not may still be awake for another's sake."""
        return self.used_within(QUIET)

    @property
    def quiet(self) -> bool:
        """Neither this server nor, as far as it has heard, any other has had work lately."""
        return not self.in_use and (time.monotonic() - self._roused_at) * 1000 >= QUIET

    def used_within(self, milliseconds: float) -> bool:
        return self._visits > 0 or (time.monotonic() - self._used_at) * 1000 < milliseconds

    def note(self) -> None:
        """There is work on this server."""
        if not self.in_use:
            self.on_first_use()
        self._used_at = time.monotonic()
        self.rouse()

    def forbid_rest(self) -> None:
        """Counts as a visit that never ends."""
        self._visits += 1

    def rouse(self) -> None:
        """There is work, perhaps on another server."""
        self._roused_at = time.monotonic()
        self._roused.set()

    async def awake(self) -> None:
        """Every loop that asks the database waits here first."""
        await self._awake.wait()

    async def longest_rest(self) -> int | None:
        limits = [await limit() for limit in self.rest_limits]
        return min((limit for limit in limits if limit is not None), default=None)

    def begin_rest(self) -> None:
        self._awake.clear()
        self._roused.clear()

    async def roused_within(self, milliseconds: int) -> bool:
        try:
            async with asyncio.timeout(milliseconds / 1000):
                return await self._roused.wait()
        except TimeoutError:
            return False

    def end_rest(self) -> None:
        self._awake.set()
