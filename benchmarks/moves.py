# mypy: allow-untyped-calls
"""`python -m benchmarks.moves`: the figures of docs/performance.md. The last line printed is JSON."""

import argparse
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
from benchmarks.figures import sockets, speed, visit, waiting
from benchmarks.report import Figure, as_json, report
from benchmarks.wire import Failed
from tests.support.postgres import HOW_TO_INSTALL, Postgres, programs

Measure: TypeAlias = Callable[[Bench], Awaitable[list[Figure]]]

EVERY: tuple[Measure, ...] = (
    speed.peer, speed.whole, sockets.memory, speed.games, sockets.spectators, speed.rooms, speed.log,
    visit.visit, waiting.latency, waiting.cold, sockets.compression,
)  # fmt: skip


def main() -> None:
    flags = _parser().parse_args()
    if programs() is None:
        sys.exit(f"The benchmark needs Postgres: {HOW_TO_INSTALL}")
    if flags.profile:
        flags.profile.mkdir(parents=True, exist_ok=True)
    allow_many_sockets()
    pace = Pace(flags.rounds, flags.seconds, flags.warm_up)
    try:
        figures = uvloop.run(_run(flags.measures or EVERY, pace, flags.profile and flags.profile.resolve()))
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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.moves", description="Measure Tablée under load, beside boardgame.io."
    )
    choose = parser.add_argument_group("figures (by default, all but --alone)").add_argument
    for measure in (*EVERY, speed.alone):
        flags = [f"--{measure.__name__}", *(["--quick"] if measure is speed.peer else [])]
        choose(*flags, dest="measures", action="append_const", const=measure, help=measure.__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=5, help="turns that each server takes (default: 5)")
    add("--seconds", type=float, default=1.0, help="the length of a turn (default: 1)")
    add("--warm-up", type=float, default=2.5, metavar="SECONDS", help="play before the turns (default: 2.5)")
    add(
        "--profile",
        type=Path,
        metavar="FOLDER",
        help="write a cProfile of the timed part of each Tablée there; it slows them, and spoils the figures",
    )
    return parser


if __name__ == "__main__":
    main()
