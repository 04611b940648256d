"""Firefox and WebKit. Every other test of the pages runs in Chromium."""

import pytest

from tests.support.clicker import Clicker, open_page
from tests.support.engines import firefox, webkit
from tests.support.party import Party
from tests.support.server import eventually
from tests.support.short_games import SHORT, SHORT_SEED

CENTRE = """(id) => {
    const { left, top, width, height } = document.getElementById(id).getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
}"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as running:
        yield running


@pytest.fixture
def browser(engine):
    yield engine
    engine.forget()


def test_a_game_is_clicked_through_to_its_result_without_a_script_error(server, browser, game):
    server.reseed(SHORT_SEED)
    party = Party(server, game, **SHORT.get(game, {})).start()
    moves = Clicker(browser, party, seat=0).play_to_the_end()

    assert moves >= 5
    eventually(lambda: browser.call("() => document.getElementById('winner')?.offsetHeight"))
    assert browser.errors() == []
    browser.call("() => { setTimeout(() => htmx.onPurpose()) }")
    assert eventually(browser.errors), "an error would have been heard"


def test_a_click_on_a_button_that_is_about_to_be_enabled_counts(server, wire, browser):
    """Engines differ in what they tell of a click on a disabled button."""
    party = Party(server, "millesime").start()
    open_page(browser, party, 0, f"http://127.0.0.1:{wire.port}")
    points = [browser.call(CENTRE, id) for id in ("tile-medoc", "tile-cidre", "seal")]
    with wire.held():
        for point in points:
            browser.click(*point)
    [move] = eventually(lambda: party.table.match.moves)
    assert set(move.action.tiles) == {"medoc", "cidre"}


@pytest.mark.parametrize("engine", [firefox], indirect=True)
def test_firefox_tries_hardly_a_socket_during_an_outage_and_then_comes_back(server, wire, browser):
    """Firefox delays each socket after a failed one, in the end by a minute."""
    party = Party(server).start()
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
