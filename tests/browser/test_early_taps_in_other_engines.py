"""Engines differ in what they tell of a click on a disabled button."""

import pytest

from tests.support.clicker import open_page
from tests.support.engines import firefox, webkit
from tests.support.party import Party
from tests.support.server import eventually

CENTRE = """(id) => {
    const { left, top, width, height } = document.getElementById(id).getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
}"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_click_on_a_button_that_is_about_to_be_enabled_counts(server, wire, tmp_path, engine):
    party = Party(server, "millesime").start()
    with engine(tmp_path) as browser:
        open_page(browser, party, 0, f"http://127.0.0.1:{wire.port}")
        points = [browser.call(CENTRE, id) for id in ("tile-medoc", "tile-cidre", "seal")]
        with wire.held():
            for point in points:
                browser.click(*point)
        [move] = eventually(lambda: party.table.match.moves)
    assert set(move.action.tiles) == {"medoc", "cidre"}
