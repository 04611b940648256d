"""The queue in which pages wait to be loaded and drawn for the first time.

After a restart thousands come at once. Only a few are served at a time, so the event loop and the database
stay free for moves, and a page that gives up while it waits has cost nothing. The newest go first:
those that have waited longest are about to give up, and work begun for them would be lost.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

_GROUPS_AT_ONCE = 2  # one can draw while the other waits for the database
_LARGEST_GROUP = 8


@dataclass(eq=False)
class _Group:
    """Pages of one table go together: they share its loading, and need no update on each other's arrival."""

    table: str
    size: int = 0
    admitted: asyncio.Event = field(default_factory=asyncio.Event)


class GreetingQueue:
    def __init__(self) -> None:
        self._waiting: list[_Group] = []
        self._newest: dict[str, _Group] = {}  # by table, among those that wait
        self._admitted: set[_Group] = set()

    @asynccontextmanager
    async def turn(self, table: str) -> AsyncIterator[None]:
        """Wait for a turn, which lasts for the block. The block must never wait for a client."""
        group = self._newest.get(table)
        if group is None or group.size >= _LARGEST_GROUP:
            group = self._newest[table] = _Group(table)
            self._waiting.append(group)
        group.size += 1
        try:
            self._admit()
            await group.admitted.wait()
            yield
        finally:
            group.size -= 1
            if not group.size:
                self._admitted.discard(group)
                self._admit()

    def _admit(self) -> None:
        while self._waiting and len(self._admitted) < _GROUPS_AT_ONCE:
            group = self._waiting.pop()
            if self._newest.get(group.table) is group:
                del self._newest[group.table]
            if group.size:
                self._admitted.add(group)
                group.admitted.set()
