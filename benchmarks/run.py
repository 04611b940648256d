# mypy: allow-untyped-calls
"""Taking some measures, one after another, and printing their figures."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import uvloop

from app.cli.serve import allow_many_sockets
from benchmarks.bench import Bench, Pace
from benchmarks.report import Figure, as_json, report
from benchmarks.wire import Failed
from tests.support.postgres import HOW_TO_INSTALL, Postgres, programs

Measure: TypeAlias = Callable[[Bench], Awaitable[list[Figure]]]


def run(measures: Sequence[Measure], pace: Pace, profiles: Path | None = None) -> None:
    if programs() is None:
        sys.exit(f"The benchmark needs Postgres: {HOW_TO_INSTALL}")
    if profiles:
        profiles.mkdir(parents=True, exist_ok=True)
    allow_many_sockets()
    try:
        figures = uvloop.run(_run(measures, pace, profiles and profiles.resolve()))
    except Failed as failure:
        sys.exit(f"The benchmark failed: {failure}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("The benchmark was stopped")
    print(report(figures))


async def _run(measures: Sequence[Measure], pace: Pace, profiles: Path | None) -> list[Figure]:
    task = asyncio.current_task()
    assert task
    for stop in (signal.SIGTERM, signal.SIGHUP):  # like Ctrl-C, these leave no server behind
        asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    gc.disable()  # the load's own pauses would count as the server's
    figures: list[Figure] = []
    for measure in measures:
        print(f"Measuring {measure.__doc__}", file=sys.stderr)
        began = time.monotonic()
        # A Postgres of its own, so that no figure pays for the vacuuming after another.
        with Postgres(fsync=True) as postgres:
            async with Bench(postgres, pace, profiles) as bench:
                measured = await measure(bench)
        figures += measured
        gc.collect()
        print(f"  after {time.monotonic() - began:.0f} s: {as_json(measured)}", file=sys.stderr)
    return figures
