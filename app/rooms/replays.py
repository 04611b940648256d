"""The finished games that people are looking at, ready to be shown at any move."""

import asyncio
from typing import Any, TypeAlias

from cachetools import LRUCache

from app.background import shared
from app.rooms.pacer import Pacer
from engine.record import Record, Replayed, checking, reading, writing
from engine.timeline import Work, replaying

MOVES_KEPT = 200_000  # in all the games together
_LEAST_WEIGHT = 200  # a short game counts as this many moves

Key: TypeAlias = tuple[str, int]  # a table's watch code, and the number of the game there


class Replays:
    """Whatever replays a whole game goes through here, so that all of it shares one pacer."""

    def __init__(self, moves_kept: int = MOVES_KEPT) -> None:
        self.pacer = Pacer()
        self._kept: LRUCache[Key, Replayed] = LRUCache(
            moves_kept, lambda game: min(max(len(game.record.match.moves), _LEAST_WEIGHT), moves_kept)
        )
        self._under_way: dict[Key, asyncio.Future[Replayed]] = {}

    async def read(self, data: bytes) -> tuple[Replayed, dict[str, Any]]:
        """Check an uploaded file. Gives its game, and the content to store. Raises `BadRecord`."""
        brought = await self.pacer.finish(reading(data))
        return brought, await self.pacer.finish(writing(brought.record))

    def keep(self, watch: str, brought: Replayed) -> None:
        """Spares the table of an uploaded game a second replay."""
        self._kept[watch, 1] = brought

    async def of_import(self, watch: str, file: dict[str, Any]) -> Replayed:
        return await self._once((watch, 1), checking(file))

    async def of_record(self, watch: str, number: int, finished: Record) -> Replayed:
        return await self._once((watch, number), _replaying(finished))

    async def _once(self, key: Key, work: Work[Replayed]) -> Replayed:
        """The work is begun only if its result is neither kept nor on its way."""
        if key in self._kept:
            return self._kept[key]
        if key not in self._under_way:
            self._under_way[key] = shared(self._replay(key, work))
        return await asyncio.shield(self._under_way[key])

    async def _replay(self, key: Key, work: Work[Replayed]) -> Replayed:
        try:
            game = self._kept[key] = await self.pacer.finish(work)
            return game
        finally:
            del self._under_way[key]


def _replaying(finished: Record) -> Work[Replayed]:
    match = finished.match
    timeline = yield from replaying(match.game, match.setup, match.moves)
    return Replayed(finished, timeline)
