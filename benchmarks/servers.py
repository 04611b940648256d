# mypy: allow-untyped-calls
"""A server's process, seen from outside."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from tests.support.process import ServerProcess

_BREATH = 0.04  # seconds; the system counts CPU time in hundredths
_LONGEST_REST = 50  # breaths


class Server:
    def __init__(self, process: ServerProcess, postgres: psutil.Process | None, *, profile: bool) -> None:
        self.port: int = process.port
        self.process = psutil.Process(process.pid)
        self._command = process
        self._postgres = postgres
        self._profile = profile

    def output(self) -> str:
        return str(self._command.output)

    def cpu(self) -> float:
        """Seconds so far, user and system, in all its threads."""
        return sum(self.process.cpu_times()[:2])

    def bots_cpu(self) -> float:
        return _cpu_of_children(self.process)

    def postgres_cpu(self) -> float:
        return _cpu_of_children(self._postgres) if self._postgres else 0

    def memory(self) -> int:
        """Resident bytes."""
        return self.process.memory_info().rss

    async def rest(self) -> None:
        """Wait until it has stopped working."""
        for _ in range(_LONGEST_REST):
            before = self.cpu()
            await asyncio.sleep(_BREATH)
            if self.cpu() == before:
                return

    @contextmanager
    def profiled(self) -> Iterator[None]:
        if self._profile:
            self.process.send_signal(signal.SIGUSR1)
        yield
        if self._profile:
            self.process.send_signal(signal.SIGUSR2)


def _cpu_of_children(parent: psutil.Process) -> float:
    """Of those that live and those that have ended."""
    seconds = sum(parent.cpu_times()[2:4])
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds
