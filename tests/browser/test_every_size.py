"""In every phase, size and language, all that a step needs is in view."""

from pathlib import Path

import pytest

from tests.support import sizes, walks
from tests.support.sizes import BIG_SCREENS, Survey

_HALF_MADE = (Path(__file__).parent.parent / "support/half_made.js").read_text("utf-8")
_MOST_TAPS = 12


def check_half_made_choices(survey, situation, seen):
    """Taps on without making a move, and checks each page that looks unlike those `seen`."""
    page = survey.page
    page.evaluate(_HALF_MADE)
    seen.add(page.evaluate("look()"))
    for taps in range(1, _MOST_TAPS + 1):
        if (tapped := page.evaluate("tapNext()")) is None:
            return
        if (look := page.evaluate("look()")) not in seen:
            seen.add(look)
            survey.check(f"{situation}+{taps}-{tapped}")


@pytest.mark.parametrize("name", walks.WALKS)
def test_all_that_a_step_needs_is_in_view(server, visit, name):
    party = walks.start(server, walks.WALKS[name])
    survey = Survey(visit(server.url), name)
    table = f"{server.url}/t/{party.code}"
    seen = {language: set() for language in sizes.languages()}
    for situation, seat in walks.stops(party, walks.WALKS[name]):
        if not sizes.is_wanted(situation):
            continue
        for language in sizes.languages():
            if seat is None:
                survey.open(f"{table}/tv", language)
                survey.check(situation, BIG_SCREENS)
            else:
                survey.open(table, language, party.tokens[seat])
                survey.check(situation)
                check_half_made_choices(survey, situation, seen[language])
        survey.page.goto("about:blank")  # or it would draw every move until the next stop
    survey.assert_no_faults()
