"""Long work on the event loop, in slices between which the tables get their moves through.

A thread would not do: it shares the GIL, and the loop would wait for it again after every system call.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager
from typing import TypeVar, cast

T = TypeVar("T")

_SLICE = 0.002  # seconds
_LONGEST_REST = 0.02


class Pacer:
    """Runs one slice at a time, in order of asking, and rests after each for as long as it took."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._rested_at = 0.0

    @asynccontextmanager
    async def slice(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            await asyncio.sleep(self._rested_at - time.monotonic())
            began = time.monotonic()
            try:
                yield
            finally:
                ended = time.monotonic()
                self._rested_at = ended + min(ended - began, _LONGEST_REST)

    async def finish(self, work: Generator[None, None, T]) -> T:
        """Run work that yields wherever it may be interrupted, and give what it returns."""
        while True:
            async with self.slice():
                end = time.monotonic() + _SLICE
                try:
                    while time.monotonic() < end:
                        next(work)
                except StopIteration as done:
                    return cast(T, done.value)
