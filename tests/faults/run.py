"""The fault run: `python -m tests.faults.run [--sqlite]`. A short one is among the tests."""

import argparse
import signal
import sys
import threading

from tests.faults.fault_run import BREACHES, fault_run


def on_first_ctrl_c(then):
    def handle(*_):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        print("No more faults; the audit follows. Ctrl-C again ends it at once")
        then()

    signal.signal(signal.SIGINT, handle)


if __name__ == "__main__":
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--sqlite", action="store_true")
    flags.add_argument("--tables", type=int, default=10)
    flags.add_argument("--shared-tables", type=int, default=2, help="more, each played on one device")
    flags.add_argument("--slow-tables", type=int, default=4, help="more, that play over days")
    flags.add_argument("--faults", type=int, default=104)
    flags.add_argument("--rest-every", type=int, default=20, help="every Nth fault meets resting servers")
    flags.add_argument("--seed", default="long")
    sys.stdout.reconfigure(line_buffering=True)
    interrupted = threading.Event()
    on_first_ctrl_c(interrupted.set)
    figures = fault_run(**vars(flags.parse_args()), pause=0.2, bots=True, cut_short=interrupted.is_set)
    for name in sorted(figures.keys() | set(BREACHES), key=lambda name: (name in BREACHES, name)):
        print(f"{name:36}{figures[name]:8}")
    sys.exit(any(figures[breach] for breach in BREACHES))
