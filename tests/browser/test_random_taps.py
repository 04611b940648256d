"""Any run of taps ends as it would on an instant link. Two tables get the same taps, one of them slowly."""

from pathlib import Path
from random import Random

import pytest

from tests.support.browser import at_step, seated
from tests.support.party import Party
from tests.support.slow_link import over

TAPPER = (Path(__file__).parent.parent / "support/tapper.js").read_text("utf-8")
RUNS, LONGEST_RUN = 8, 9
# The options, and the phases that take a single tap and so are left to the JSON API.
GAMES = {
    "garcon": ({"naming": "pictures", "reading_seconds": 0}, {"turn"}),
    "da-luigi": ({"edition": "full"}, set()),
    "millesime": ({}, set()),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_run_of_taps_ends_as_on_an_instant_link(server, visit, wire, game):
    options, skipped = GAMES[game]
    random, parties = Random(game), []
    for _ in range(2):
        server.reseed("taps")
        parties.append(Party(server, game, 2, **options).start())
    instant, slow = pages = seated(visit, parties[0], 0), over(wire, visit, parties[1], 0)
    for page in pages:
        page.evaluate(TAPPER)

    def ours(table):
        return 0 in table["waiting_for"] and table["view"]["phase"] not in skipped

    taps = early = 0
    for number in range(RUNS):
        for party, page in zip(parties, pages, strict=True):
            table = party.play_until(ours, seed=f"before run {number}")
            at_step(page, table["step"])
        if table["status"] != "playing":
            break
        draws = [(random.random(), random.random() < index / 12) for index in range(LONGEST_RUN)]
        gaps = [random.choice((0, 0, 0, 20, 90)) for _ in draws]
        wire.delay = random.uniform(0.02, 0.05)
        run = instant.evaluate("draws => tapper.patiently(draws)", draws)
        early += slow.evaluate("([run, gaps]) => tapper.hurriedly(run, gaps)", [run, gaps])
        taps += len(run["taps"])

        assert parties[1].table.match.moves == parties[0].table.match.moves, run
        assert slow.evaluate("tapper.board()") == instant.evaluate("tapper.board()"), run
    assert taps > 2 * RUNS
    assert early > 0 or game == "garcon", "some taps went to what was not yet a control"
