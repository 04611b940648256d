"""The reviews that a server has been asked for: stored, waiting their turn, or being worked out."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any, TypeAlias

from cachetools import LRUCache, TTLCache

from app.review.worker import work_out
from app.rooms.outage import outage_as_refusal
from app.rooms.services import Services
from app.store.reviews import ReviewKey
from app.tables.refusal import Fault, TooFast, require
from engine.record import Record, writing
from engine.reviewing import AnyReview, decode

logger = logging.getLogger(__name__)

MOST_QUEUED = 20  # with the one that is being worked out
_MOVES_KEPT = 100_000  # in all the reviews that are held in memory
_RETRY_SECONDS = 60  # after a failure

_Game: TypeAlias = tuple[str, int]  # a table's code, and the number of a game there


@dataclass(frozen=True)
class Progress:
    share: float = 0.0  # of the work, from 0 to 1; 0 while it waits for its turn


class Reviews:
    """One review is worked out at a time, in order of asking."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._queued: dict[_Game, Progress] = {}
        self._turn = asyncio.Lock()
        self._failed: TTLCache[_Game, bool] = TTLCache(1000, _RETRY_SECONDS)
        self._checksums: LRUCache[_Game, str] = LRUCache(1000)
        self._kept: LRUCache[_Game, AnyReview] = LRUCache(_MOVES_KEPT, lambda it: max(len(it.chances), 500))

    async def ask(self, code: str, number: int, finished: Record) -> AnyReview | Progress:
        """The review of a table's nth finished game, or how far it is. Asking begins the work.

        Refuses with `no_review` if the game has no analyser, `too_many_reviews` or `review_failed`.
        """
        require(finished.match.game.analyser, "no_review")
        found, game = await self.stored(code, number, finished), (code, number)
        if found is not None:
            return found
        require(game not in self._failed, "review_failed", Fault)
        # A table has one place in the queue. Another of its games gets it when asked for again.
        if all(code != queued for queued, _ in self._queued):
            require(len(self._queued) < MOST_QUEUED, "too_many_reviews", TooFast)
            self._queued[game] = Progress()
            self._services.tasks.start(self._work(game, finished))
        return self._queued.get(game, Progress())

    async def stored(self, code: str, number: int, finished: Record) -> AnyReview | None:
        """As `ask`, but it begins no work."""
        game = (code, number)
        if game not in self._kept and game not in self._queued and finished.match.game.analyser:
            with outage_as_refusal():
                stored = await self._services.store.reviews.read(await self._key(game, finished))
            if stored is not None:
                self._kept[game] = decode(finished.match.game, stored)
        return self._kept.get(game)

    async def _work(self, game: _Game, finished: Record) -> None:
        def advance(share: float) -> None:
            self._queued[game] = Progress(share)

        try:
            async with self._turn:
                review = await work_out(await self._file(finished), advance)
            self._kept[game] = decode(finished.match.game, review)
            await self._services.store.reviews.write(await self._key(game, finished), review)
        except Exception:
            logger.exception("The review of a game of %s failed", finished.match.game.id)
            self._failed[game] = True
        finally:
            del self._queued[game]

    async def _key(self, game: _Game, finished: Record) -> ReviewKey:
        analyser = finished.match.game.analyser
        assert analyser is not None
        if game not in self._checksums:
            self._checksums[game] = (await self._file(finished))["checksum"]
        return ReviewKey(game[0], self._checksums[game], analyser.version)

    async def _file(self, finished: Record) -> dict[str, Any]:
        return await self._services.replays.pacer.finish(writing(finished))
