"""Fuzzers for the parsers that we wrote. Each makes one input by lot, and checks the answer."""

from random import Random

from tests.fuzz import links, names, records, sets

FUZZERS = {
    "names": names.peoples_names,
    "dishes": names.dishes,
    "sets": sets.fuzz,
    "links": links.fuzz,
    "records": records.fuzz,
}


def run_case(fuzzer, seed, number):
    """The same three give the same input. It says what came of it, such as `accepted`."""
    try:
        return FUZZERS[fuzzer](Random(f"{fuzzer} {seed} {number}"))
    except Exception as error:
        error.add_note(f"Again: python -m tests.fuzz {fuzzer} --seed {seed} --case {number}")
        raise
