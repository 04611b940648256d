"""`python -m benchmarks.profiled FILE [flags]`: Tablée, with cProfile on at SIGUSR1 and off at SIGUSR2."""

import cProfile
import signal
import sys

from app import cli


def main(file: str, *flags: str) -> None:
    profile = cProfile.Profile()
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.disable())
    cli.main(flags)
    if profile.getstats():
        profile.dump_stats(file)


if __name__ == "__main__":
    main(*sys.argv[1:])
