"""Deleting what is older than `--keep-days`, and the tables that a crash left without a first entry."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from app.durations import DAY_SECONDS
from app.rooms.services import Services
from app.store.database import Unavailable
from app.store.logs import wall_time

ROUND_SECONDS = 600


class Expiring(Protocol):
    """Things of one kind, which are kept for some days after their last use."""

    async def expire(self, days: float) -> None: ...

    async def next_expiry(self, days: float) -> int:
        """Before this time of the wall clock, `expire` will find nothing."""


def round_seconds(keep_days: float | None) -> float:
    """How often to look for what has expired."""
    return ROUND_SECONDS if keep_days is None else min(ROUND_SECONDS, max(1, keep_days * DAY_SECONDS / 10))


class Expiry:
    def __init__(self, services: Services, keep_days: float | None, others: Sequence[Expiring]) -> None:
        self._logs = services.store.logs
        self._kinds = (self._logs, *others)  # tables first, since the others stay while a table uses them
        self._activity = services.store.activity
        self._clock = services.clock
        self._next_expiry = 0
        self._keep_days = keep_days
        self._round_seconds = round_seconds(keep_days)

    async def delete_old(self) -> None:
        if self._keep_days is not None:
            for kind in self._kinds:
                await kind.expire(self._keep_days)
            self._next_expiry = min([await kind.next_expiry(self._keep_days) for kind in self._kinds])

    async def keep_deleting_old(self) -> None:
        while self._keep_days is not None:
            await asyncio.sleep(self._round_seconds)
            if not self._activity.resting or wall_time() >= self._next_expiry:
                with suppress(Unavailable):
                    await self.delete_old()

    async def keep_deleting_unopened(self) -> None:
        """An empty log may be one that some server is opening right now, so each gets a whole round.

        The round is on the play clock, which stands still while first entries cannot be stored.
        """
        empty: list[str] = []
        while True:
            await self._activity.awake()
            with suppress(Unavailable):
                await self._logs.delete_if_empty(empty)
                empty = await self._logs.empty()
            await self._clock.until(self._clock.now() + int(self._round_seconds * 1000))
