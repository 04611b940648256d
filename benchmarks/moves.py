# mypy: allow-untyped-calls
"""`python -m benchmarks.moves`: the figures of docs/performance.md. The last line printed is JSON."""

import argparse
from pathlib import Path

from benchmarks.bench import Pace
from benchmarks.figures import hosting, my_tables, sockets, speed, visit, waiting
from benchmarks.run import Measure, run

EVERY: tuple[Measure, ...] = (
    hosting.hosting, speed.peer, speed.whole, sockets.memory, speed.games, sockets.spectators, speed.rooms,
    speed.log, visit.visit, waiting.latency, waiting.cold, sockets.compression, my_tables.lists,
)  # fmt: skip


def main() -> None:
    flags = _parser().parse_args()
    run(flags.measures or EVERY, Pace(flags.rounds, flags.seconds, flags.warm_up), flags.profile)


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
