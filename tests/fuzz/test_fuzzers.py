from collections import Counter

import pytest

from tests.fuzz import FUZZERS, run_case

_CASES = {"names": 2000, "dishes": 200, "sets": 100, "links": 2000, "records": 100}


@pytest.mark.parametrize("fuzzer", FUZZERS)
def test_damaged_input_is_accepted_in_sound_form_or_refused(fuzzer):
    outcomes = Counter(run_case(fuzzer, "short", number) for number in range(_CASES[fuzzer]))
    assert 0 < outcomes["accepted"] < outcomes.total()
