"""Adds up a room's reactions, so that a cheering crowd costs one entry and one update a second."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.background import Tasks
from app.tables.commands.chat import AddReactions, Tally
from app.tables.lines import Reaction
from app.tables.members import MemberId
from app.tables.refusal import Refusal
from app.tables.table import Table

_GATHER_SECONDS = 1.0
_MOST_FROM_ONE = 5  # of one reaction in that time; the rest is not counted


class ReactionCounter:
    def __init__(self, tasks: Tasks, submit: Callable[[AddReactions], Awaitable[Table]]) -> None:
        self._tasks = tasks
        self._submit = submit
        self._gathering = False
        # By reaction, and by player or None for the spectators: how often each of them has sent it.
        self._waiting: defaultdict[tuple[Reaction, MemberId | None], Counter[MemberId]] = defaultdict(Counter)

    async def add(self, reaction: Reaction, member: MemberId, *, seated: bool) -> None:
        """The first after a pause is stored at once. Those that follow wait, but their senders do not."""
        if self._gathering:
            senders = self._waiting[reaction, member if seated else None]
            senders[member] = min(senders[member] + 1, _MOST_FROM_ONE)
        else:
            self._gathering = True
            self._tasks.start(self._gather())
            await self._submit(AddReactions((Tally(reaction, member),)))

    async def _gather(self) -> None:
        try:
            await asyncio.sleep(_GATHER_SECONDS)
            while tallies := self._take_waiting():
                with suppress(Refusal):  # applause that comes after an outage is of no use
                    await self._submit(AddReactions(tallies))
                await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._gathering = False

    def _take_waiting(self) -> tuple[Tally, ...]:
        tallies = tuple(
            Tally(reaction, next(iter(senders)) if len(senders) == 1 else None, senders.total())
            for (reaction, _), senders in self._waiting.items()
        )
        self._waiting.clear()
        return tallies
