"""How a page comes back. The test plays the server and moves the page's clock, so minutes take no time."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import live, seated, stop_the_clock
from tests.support.party import Party

SCRIPTED_SERVER = Path(__file__).parent.parent / "support/scripted_server.js"
GREETING = '<i id="timer" hx-swap-oob="outerHTML"></i>'
CLOSED = '<i id="answer" hx-swap-oob="outerHTML" data-id="" data-verdict="closed">It cannot be read.</i>'


@pytest.fixture
def page(server, visit):
    """A page whose first socket is still opening."""
    page = seated(visit, Party(server), 0)
    stop_the_clock(page)
    page.add_init_script(path=SCRIPTED_SERVER)
    page.reload()
    return page


def sockets(page):
    return page.evaluate("server.sockets.map(({made, closed}) => ({made, closed}))")


def answer(page, frame):
    page.evaluate(
        "data => { const last = server.sockets.at(-1); last.onopen(); last.onmessage({data}) }", frame
    )


def until_next_socket(page):
    """How many seconds it took, rounded up."""
    before = len(sockets(page))
    for seconds in range(1, 100):
        page.clock.run_for(1000)
        if len(sockets(page)) > before:
            return seconds
    raise AssertionError("the page has stopped trying")


def test_an_open_socket_waits_a_minute_for_its_greeting(page):
    page.evaluate("server.sockets[0].onopen()")
    page.clock.run_for(59_000)
    assert [socket["closed"] for socket in sockets(page)] == [None]
    assert until_next_socket(page) <= 2


def test_each_try_has_more_patience_and_a_longer_pause(page):
    page.clock.run_for(125_000)
    tries = sockets(page)[:4]
    assert [round(socket["closed"] - socket["made"]) for socket in tries] == [8000, 16_000, 32_000, 60_000]
    pauses = [after["made"] - before["closed"] for before, after in pairwise(tries)]
    assert all(
        longest / 2 - 1 <= round(pause) <= longest
        for pause, longest in zip(pauses, (250, 500, 1000), strict=True)
    )


def test_through_an_outage_it_asks_by_fetch_and_is_back_within_two_seconds(page):
    answer(page, GREETING)
    page.evaluate("server.up = false; void server.sockets[0].onclose()")
    page.clock.run_for(76_000)
    assert len(sockets(page)) == 2
    gaps = [after - before for before, after in pairwise(page.evaluate("server.probes"))]
    assert gaps[0] <= 400 < 899 <= min(gaps[3:])
    assert len(set(gaps)) > 20, "jitter"
    page.evaluate("server.up = true")
    assert until_next_socket(page) <= 2


def test_the_reason_for_a_closed_table_stays_in_sight_until_the_page_is_live(page):
    banner = page.locator("#offline")
    answer(page, GREETING)
    for least in (2, 4):
        answer(page, CLOSED)
        assert until_next_socket(page) >= least
        expect(banner).to_be_visible()
        expect(banner).to_have_text("It cannot be read.")
    answer(page, GREETING)
    live(page)
    expect(banner).to_be_hidden()
    page.evaluate("server.up = false; void server.sockets.at(-1).onclose()")
    page.clock.run_for(1000)
    expect(banner).to_have_text("You are offline. Reconnecting…")


def test_a_new_release_reloads_the_page_once(page):
    heading = '<h1 id="heading" hx-swap-oob="outerMorph" data-release="newer">Garçon!</h1>'
    with page.expect_event("load"):
        answer(page, heading)
    answer(page, heading)  # the page came from a server that is still the old one
    live(page)
    expect(page.locator("#heading")).to_have_attribute("data-release", "newer")
    assert len(sockets(page)) == 1
