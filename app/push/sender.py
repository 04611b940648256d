"""Empties the outbox. Every server runs one, and nothing else ever waits for it."""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from app.background import Tasks
from app.push.delivery import Delivery
from app.push.messages import seat_with
from app.push.notices import still_holds
from app.push.outbox import Outbox, Owed
from app.store.database import Unavailable
from app.store.presence import NOBODY
from app.store.store import Store
from app.tables import summary
from app.tables.summary import SeatSummary, Summary

POLL_SECONDS = 0.5
MOST_PER_SERVICE = 100  # posts under way at once, so that a slow service holds up no other
_BATCH = 500
_HOLD = 1000  # a turn is told this long after its page was last in sight, so not during a reload
_UNTIL_SUMMARY_SECONDS = 0.03
_LAST_ANSWERS_SECONDS = 3


class Sender:
    def __init__(self, store: Store, outbox: Outbox, delivery: Delivery) -> None:
        self._store, self._outbox, self._delivery = store, outbox, delivery
        self._tasks = Tasks()
        self._under_way: dict[asyncio.Task[None], Owed] = {}
        self._wake = asyncio.Event()
        store.activity.rest_limits.append(outbox.time_until_owed)

    def wake(self) -> None:
        self._wake.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._wake.wait()
                await asyncio.sleep(_UNTIL_SUMMARY_SECONDS)
            await self._store.activity.awake()
            self._wake.clear()
            with suppress(Unavailable):
                await self._outbox.renew_claims(list(self._under_way.values()))
                await self._send_what_is_owed()

    async def stop(self) -> None:
        """A post that is cut off will be made again, so those under way get a moment to finish."""
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_LAST_ANSWERS_SECONDS)
        await self._tasks.stop()

    async def _send_what_is_owed(self) -> None:
        busy = Counter(owed.subscription.service for owed in self._under_way.values())
        full = [service for service, posts in busy.items() if posts >= MOST_PER_SERVICE]
        own = {owed.slot for owed in self._under_way.values()}  # their claims may have lapsed in an outage
        found = [owed for owed in await self._outbox.owed(_HOLD, full, _BATCH) if owed.slot not in own]
        if not found:
            return
        ready = {}
        for owed, about in (await self._sift(found)).items():
            busy[owed.subscription.service] += 1
            if busy[owed.subscription.service] <= MOST_PER_SERVICE:
                ready[owed] = about
        for owed in await self._outbox.claim(ready):
            task = self._tasks.start(self._delivery.deliver(owed, *ready[owed]))
            self._under_way[task] = owed
            task.add_done_callback(self._under_way.pop)

    async def _sift(self, found: Collection[Owed]) -> dict[Owed, tuple[Summary, SeatSummary]]:
        """Settle what is outdated or in its player's sight, and give the rest, if it is due."""
        codes = list({owed.code for owed in found})
        stored = await self._store.summaries.read(codes)
        tables = {code: summary.decode(row.body) for code, row in stored.items()}
        crowds = await self._store.presence.everywhere(codes)
        ready = {}
        outdated, seen, held = list[Owed](), list[Owed](), list[Owed]()
        for owed in found:
            table = tables.get(owed.code)
            seat = seat_with(table, owed.key) if table else None
            if table is None or seat is None or not still_holds(owed.notice, table, seat):
                outdated.append(owed)
            elif seat.member not in crowds.get(owed.code, NOBODY).looking:
                if owed.due:
                    ready[owed] = table, seat
            elif owed.notice.kind == "seated":
                outdated.append(owed)  # so it can be told of a friend who comes after the host has left
            else:
                # Whoever looks away with their turn still open is told then.
                (seen if seat.turn is None else held).append(owed)
        await self._outbox.withdraw(outdated)
        await self._outbox.mark_told(seen)
        await self._outbox.postpone(held, _HOLD)
        return ready
