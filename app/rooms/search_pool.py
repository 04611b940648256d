"""The processes in which `hard` bots search, so that the rooms keep the GIL."""

import asyncio
import faulthandler
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from app.workers import become_worker

T = TypeVar("T")

WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
_NICENESS = 10  # people's moves come first
_HUNG_SECONDS = 30  # a process that works this long on one search ends itself, and is replaced


class OutOfTime(Exception):
    """No process was free soon enough, or it did not answer soon enough."""


class SearchPool:
    """Work waits here, not in the executor's queue, so that work which nobody wants any more never runs."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(WORKERS)

    async def run(self, work: Callable[[], T], *, start_within: float, end_within: float) -> T:
        """Both are seconds from now. Raises `OutOfTime`, or whatever the work raises."""
        end = asyncio.get_running_loop().time() + end_within
        try:
            async with asyncio.timeout(start_within):
                await self._free.acquire()
        except TimeoutError:
            raise OutOfTime from None
        running = asyncio.ensure_future(self._run(work))
        running.add_done_callback(self._ended)
        # Giving up leaves it running: a process cannot be interrupted, and is not free until it is done.
        await asyncio.wait([running], timeout=end - asyncio.get_running_loop().time())
        if not running.done():
            raise OutOfTime
        return running.result()

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    async def _run(self, work: Callable[[], T]) -> T:
        if self._executor is None:
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(WORKERS, spawn, become_worker, (_NICENESS,))
        executor = self._executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, _watched, work)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise

    def _ended(self, running: asyncio.Future[T]) -> None:
        self._free.release()
        if not running.cancelled():
            running.exception()  # else asyncio logs the error of each search that was given up


def _watched(work: Callable[[], T]) -> T:
    faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
    try:
        return work()
    finally:
        faulthandler.cancel_dump_traceback_later()
