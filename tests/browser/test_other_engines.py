"""Firefox and WebKit. Every other test of the pages runs in Chromium."""

import pytest

from tests.support.clicker import Clicker, open_page
from tests.support.engines import firefox, webkit
from tests.support.party import Party
from tests.support.server import eventually
from tests.support.wire import Wire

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


def test_firefox_tries_hardly_a_socket_during_an_outage_and_then_comes_back(server, tmp_path):
    """Firefox delays each socket after a failed one, in the end by a minute."""
    party = Party(server).start()
    with Wire(server.settings.port) as wire, firefox(tmp_path) as browser:
        open_page(browser, party, 1, f"http://127.0.0.1:{wire.port}")
        browser.call("""() => {
            window.tries = { WebSocket: 0, fetch: 0 };
            const counted = (name, act) => (...given) => (tries[name]++, act(...given));
            WebSocket = new Proxy(WebSocket, { construct: counted("WebSocket", Reflect.construct) });
            fetch = new Proxy(fetch, { apply: counted("fetch", Reflect.apply) });
        }""")
        wire.refusing = True
        wire.cut()
        step = party.act(0, "order")["step"]
        eventually(lambda: browser.call("() => tries.WebSocket + tries.fetch") >= 5)
        assert browser.call("() => tries.WebSocket") == 1

        wire.refusing = False
        eventually(lambda: browser.call("() => Number(document.getElementById('step').dataset.step)") == step)
