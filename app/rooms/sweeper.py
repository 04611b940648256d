"""Looks after the tables that nobody has open: it loads those that are due, and mends summaries.

Every server sweeps. If several load the same room, the log's sequence numbers let one move count.
While there is nothing to do, it only reads, and while the server rests, not even that.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from cachetools import TTLCache

from app.rooms.room import Room
from app.rooms.services import Services
from app.store.database import Unavailable
from app.tables import checkpoint
from app.tables.folded_log import FoldedLog
from app.tables.refusal import Refusal

T = TypeVar("T")

SWEEP_SECONDS = 0.5
SURVEY_SECONDS = 600
GRACE_SECONDS = 1.4  # for the server that stored an entry to store its summary too
SURVEY_PAGE = 200
_SURVEY_REST_SECONDS = 0.05
_UNREADABLE_SECONDS = 60


class Sweeper:
    def __init__(
        self,
        services: Services,
        find_room: Callable[[str], Awaitable[Room]],
        read_log: Callable[[str], Awaitable[FoldedLog]],
    ) -> None:
        self._services = services
        self._summaries = services.store.summaries
        self._activity = services.store.activity
        self._find_room = find_room
        self._read_log = read_log
        self._unreadable: TTLCache[str, None] = TTLCache(10_000, _UNREADABLE_SECONDS)

    async def keep_loading_due(self) -> None:
        """A loaded room does what is due by itself."""
        while True:
            await self._activity.awake()
            with suppress(Unavailable):
                for code in await self._summaries.due(self._services.clock.now()):
                    await self._attempt(self._find_room, code)
            await asyncio.sleep(SWEEP_SECONDS)

    async def keep_mending_marked(self) -> None:
        """Finds the summaries that a server did not live to store."""
        behind_since: dict[tuple[str, int], float] = {}
        while True:
            await self._activity.awake()
            with suppress(Unavailable):
                marks, now = await self._summaries.marks_to_attend(), time.monotonic()
                behind = ((mark.code, mark.seq) for mark in marks if mark.behind)
                behind_since = {place: behind_since.get(place, now) for place in behind}
                for (code, _), since in behind_since.items():
                    if now - since > GRACE_SECONDS:
                        await self._mend(code)
                    else:
                        self._activity.note()
                await self._summaries.unmark([mark.code for mark in marks if not mark.behind])
            await asyncio.sleep(SWEEP_SECONDS)

    async def keep_surveying(self) -> None:
        """Goes slowly through all tables, for those that an earlier release wrote."""
        after = ""
        while True:
            if not after:
                await self._activity.awake()
            with suppress(Unavailable):
                # Two releases would each replace the other's checkpoints, over and over.
                format = None if self._services.releases.mixed else checkpoint.FORMAT
                page = await self._summaries.survey(after, SURVEY_PAGE, format)
                for code, behind in page:
                    if behind:
                        await self._mend(code)
                after = page[-1][0] if len(page) == SURVEY_PAGE else ""
                await asyncio.sleep(_SURVEY_REST_SECONDS if after else SURVEY_SECONDS)
                continue
            await asyncio.sleep(SWEEP_SECONDS)

    async def _mend(self, code: str) -> None:
        if log := await self._attempt(self._read_log, code):
            self._services.summarizer.renew(log)

    async def _attempt(self, load: Callable[[str], Awaitable[T]], code: str) -> T | None:
        if code not in self._unreadable:
            try:
                return await load(code)
            except Refusal as refusal:
                if refusal.code == "unreadable_table":
                    self._unreadable[code] = None
            except Exception as error:  # one table's fault must not keep the sweeper from the others
                self._services.faults.report(code, "The sweeper cannot load the table", error)
                self._unreadable[code] = None
        return None
