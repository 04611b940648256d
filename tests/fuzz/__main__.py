"""Run fuzzers for a given time: `python -m tests.fuzz [FUZZER ...] --seconds 600`."""

import argparse
import secrets
import sys
import time
import traceback
from collections import Counter
from itertools import count

from tests.fuzz import FUZZERS, run_case

_REPORT_SECONDS = 60


def run(fuzzer, seed, seconds):
    """Gives the number of failures. One of each kind is printed."""
    outcomes, places, slowest = Counter(), set(), (0, 0)
    end = time.monotonic() + seconds
    report_at = time.monotonic() + _REPORT_SECONDS
    for number in count():
        began = time.process_time()
        try:
            outcomes[run_case(fuzzer, seed, number)] += 1
        except Exception as error:
            outcomes["FAILED"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (frame.filename, frame.lineno)) not in places:
                places.add(place)
                traceback.print_exc()
        slowest = max(slowest, (time.process_time() - began, number))
        if (now := time.monotonic()) > min(end, report_at):
            report_at = now + _REPORT_SECONDS
            print(
                f"{fuzzer}: {dict(outcomes)}; the slowest, case {slowest[1]}, took {slowest[0]:.2f} s",
                flush=True,
            )
        if now > end:
            break
    return outcomes["FAILED"]


flags = argparse.ArgumentParser(description=__doc__)
flags.add_argument("fuzzers", nargs="*", metavar="FUZZER", help=f"of {', '.join(FUZZERS)} (default: all)")
flags.add_argument("--seconds", type=float, default=60, help="for each")
flags.add_argument("--seed", default=secrets.token_hex(4))
flags.add_argument("--case", type=int, help="run only this one")
chosen = flags.parse_args()
if unknown := set(chosen.fuzzers) - FUZZERS.keys():
    flags.error(f"there is no fuzzer {unknown.pop()}")
print(f"Seed {chosen.seed}", flush=True)
failures = 0
for fuzzer in chosen.fuzzers or FUZZERS:
    if chosen.case is None:
        failures += run(fuzzer, chosen.seed, chosen.seconds)
    else:
        print(run_case(fuzzer, chosen.seed, chosen.case))
sys.exit(bool(failures))
