"""One attempt to deliver a claimed notice, and what follows from the service's answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from app.push.endpoints import allowed_origin
from app.push.keys import Keys
from app.push.messages import Messages
from app.push.outbox import Outbox, Owed
from app.push.subscriptions import Subscriptions
from app.rooms.sparse_log import SparseLog
from app.store.database import Unavailable
from app.tables.summary import SeatSummary, Summary

MOST_ATTEMPTS = 36  # about a day
_FIRST_PAUSE, _LONGEST_PAUSE = 1000, 3_600_000
_GONE = (404, 410)
_TRY_LATER = (None, 408, 429, *range(500, 600))


class Delivery:
    def __init__(
        self,
        keys: Keys,
        subscriptions: Subscriptions,
        outbox: Outbox,
        messages: Messages,
        more_origins: Collection[str],
    ) -> None:
        self._keys, self._subscriptions, self._outbox = keys, subscriptions, outbox
        self._messages, self._more_origins = messages, more_origins
        self._log = SparseLog(logging.getLogger(__name__))

    async def deliver(self, owed: Owed, table: Summary, seat: SeatSummary) -> None:
        try:
            record = await self._attempt(owed, table, seat)
        except Unavailable:
            return None  # nothing was posted, and the claim lapses by itself
        except Exception as error:
            self._log.error("A notification cannot be made", error)
            record = self._again(owed)
        while True:  # an outcome that is not recorded would lead to a second notification
            try:
                return await record()
            except Unavailable:
                await asyncio.sleep(0.25)

    async def _attempt(self, owed: Owed, table: Summary, seat: SeatSummary) -> Callable[[], Awaitable[None]]:
        """Gives the write that records the outcome."""
        subscription, finish = owed.subscription, partial(self._outbox.release, owed)
        # It was allowed when it was stored, but perhaps under other settings.
        if allowed_origin(subscription.endpoint, self._more_origins) is None:
            self._log.warning("A notification was not sent: its service is no longer in TABLEE_PUSH_ORIGINS")
            return finish
        if (message := await self._messages.compose(owed, table, seat)) is None:
            return finish
        status, retry_after_seconds = await (await self._keys.client()).post(subscription, message)
        if status in _GONE:
            return partial(self._subscriptions.remove, subscription.device, subscription.endpoint)
        if status is None or not 200 <= status < 300:
            self._log.warning(f"A push service {f'answered {status}' if status else 'did not answer'}")
        return self._again(owed, retry_after_seconds) if status in _TRY_LATER else finish

    def _again(self, owed: Owed, retry_after_seconds: float = 0) -> Callable[[], Awaitable[None]]:
        pause = min(_FIRST_PAUSE << owed.failures, _LONGEST_PAUSE)
        return partial(
            self._outbox.release,
            owed,
            again_in=pause if owed.failures + 1 < MOST_ATTEMPTS else None,
            nothing_for=round(min(max(retry_after_seconds * 1000, 0), _LONGEST_PAUSE)),
        )
