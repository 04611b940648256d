"""Bots think off the event loop, and within a budget."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import replace
from typing import Any

from engine.bots import Level, Mind, Plan
from engine.match import Match
from engine.values import Seat

logger = logging.getLogger(__name__)

BUDGET = 0.8  # seconds of search, which leaves time to finish within one
_PATIENCE = 10  # for a worker that must start first, or is busy with other tables


class BotRunner:
    """Quick bots think in a thread. Those that search get other processes, to spare the rooms the GIL."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def plan(self, match: Match, seat: Seat, level: Level, bot_seed: str) -> Plan:
        """The plan's action is resolved and legal, even if the bot fails."""
        game, view = match.game, match.view(seat)
        try:
            async with asyncio.timeout(_PATIENCE):
                plan = await self._ask(game.bot, Mind(view, match.events, level, bot_seed))
            action = game.resolve(plan.action)
            match.play(seat, action)
        except Exception:
            logger.exception("The %s bot of %s failed, and makes the first legal move", level, game.id)
            return Plan(game.resolve(game.legal(view)[0]))
        return Plan(action, plan.pause)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def _ask(self, bot: Callable[[Mind[Any]], Plan], mind: Mind[Any]) -> Plan:
        if mind.level != "hard":
            return await asyncio.to_thread(_think, bot, mind)
        if self._pool is None:
            workers = min(4, max(1, (os.cpu_count() or 1) - 1))
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_worker)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, _think, bot, mind)
        except BrokenExecutor:
            self._pool = None
            raise


def _think(bot: Callable[[Mind[Any]], Plan], mind: Mind[Any]) -> Plan:
    deadline = time.monotonic() + BUDGET
    return bot(replace(mind, out_of_time=lambda: time.monotonic() > deadline))


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come first
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
