"""`python -m benchmarks.crowds`: how a server bears a crowd. The last line printed is JSON."""

import argparse

from benchmarks.bench import Pace
from benchmarks.crowds.bots import bots
from benchmarks.crowds.records import records
from benchmarks.crowds.restart import restart
from benchmarks.crowds.spectators import spectators
from benchmarks.run import Measure, run

EVERY: tuple[Measure, ...] = (restart, spectators, bots, records)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.crowds", description="Measure what a crowd does to Tablée."
    )
    choose = parser.add_argument_group("cases (by default, all)").add_argument
    for case in EVERY:
        choose(f"--{case.__name__}", dest="cases", action="append_const", const=case, help=case.__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="how long a crowd stays (default: 20)")
    flags = parser.parse_args()
    run(flags.cases or EVERY, Pace(rounds=1, seconds=flags.seconds, warm_up=1))


if __name__ == "__main__":
    main()
