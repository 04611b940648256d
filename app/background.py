"""Work that goes on beside the requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Tasks:
    """Holds tasks until they end, since the event loop does not, and logs how they failed."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A background task failed", exc_info=error)


def shared(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task that several may wait for, behind `asyncio.shield`. All of them may leave before it fails."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda _: task.cancelled() or task.exception())  # else asyncio would log it
    return task


@asynccontextmanager
async def running(*loops: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Keep these loops running. One that fails is started again: a server must not go on without it."""
    tasks = Tasks()
    for loop in loops:
        tasks.start(_persist(loop))
    try:
        yield
    finally:
        await tasks.stop()


async def _persist(loop: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await loop()
        except Exception:
            logger.exception("%s failed, and starts again", loop.__qualname__)
            await asyncio.sleep(1)
