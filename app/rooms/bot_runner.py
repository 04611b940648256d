"""Bots think within a budget, and hold up no table. When one cannot, `normal` plays in its place."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from app.rooms.pacer import Pacer
from app.rooms.search_pool import OutOfTime, SearchPool
from app.rooms.sparse_log import SparseLog
from engine.bots import Level, Mind, Plan
from engine.match import Match
from engine.values import Seat

logger = logging.getLogger(__name__)

# All in seconds.
BUDGET = 0.8  # of search
PATIENCE = 1.8  # that one move of a `hard` bot may take, with the wait for a free process
_SEARCH_TAKES = BUDGET + 0.2  # with the way to its process and back


class BotRunner:
    """Quick bots take turns on the event loop, and those that search think in other processes."""

    def __init__(self) -> None:
        self._pool = SearchPool()
        self._pacer = Pacer()
        self._log = SparseLog(logger)

    async def plan(
        self, match: Match, seat: Seat, level: Level, bot_seed: str, patience: float = PATIENCE
    ) -> Plan:
        """The plan's action is resolved and legal, even if the bot fails."""
        game, view = match.game, match.view(seat)
        try:
            plan = await self._ask(game.bot, Mind(view, match.events, level, bot_seed), patience)
            action = match.resolve(plan.action)
            match.play(seat, action)
            return Plan(action, plan.pause)
        except OutOfTime:
            self._log.warning("A hard bot found no time to search, so normal played for it")
        except Exception as error:
            instead = "made the first legal move" if level == "normal" else "normal played for it"
            self._log.error(f"The {level} bot of {game.id} failed, and {instead}", error)
        if level == "normal":
            return Plan(match.resolve(game.legal(view)[0]))
        return await self.plan(match, seat, "normal", bot_seed)

    def close(self) -> None:
        self._pool.close()

    async def _ask(self, bot: Callable[[Mind[Any]], Plan], mind: Mind[Any], patience: float) -> Plan:
        think = partial(_think, bot, mind)
        if mind.level != "hard":
            async with self._pacer.slice():
                return think()
        if patience < _SEARCH_TAKES:
            raise OutOfTime
        return await self._pool.run(think, start_within=patience - _SEARCH_TAKES, end_within=patience)


def _think(bot: Callable[[Mind[Any]], Plan], mind: Mind[Any]) -> Plan:
    deadline = time.monotonic() + BUDGET
    return bot(replace(mind, out_of_time=lambda: time.monotonic() > deadline))
