"""Firefox and WebKit. Every other test of the pages runs in Chromium."""

import pytest

from tests.support.clicker import Clicker
from tests.support.engines import firefox, webkit
from tests.support.party import Party
from tests.support.server import eventually

PLAYERS = {"garcon": 4, "da-luigi": 3}  # these games last as long with more, so fewer moves are clicked


@pytest.fixture(params=[firefox, webkit])
def browser(request, tmp_path):
    with request.param(tmp_path) as running:
        yield running


def test_a_game_is_clicked_through_to_its_result_without_a_script_error(server, browser, game):
    party = Party(server, game, PLAYERS.get(game, 2)).start()
    moves = Clicker(browser, party, seat=0).play_to_the_end()

    assert moves >= 5
    eventually(lambda: browser.call("() => document.getElementById('winner')?.offsetHeight"))
    assert browser.errors() == []
    browser.call("() => { setTimeout(() => htmx.onPurpose()) }")
    assert eventually(browser.errors), "an error would have been heard"
