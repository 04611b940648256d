"""A page stays true through updates, wrong clocks and bad networks."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import at_step, live, seated, stop_the_clock
from tests.support.party import Party, in_recital
from tests.support.server import eventually
from tests.support.slow_link import forgive_network_errors, over


def test_a_device_whose_clock_is_five_minutes_off_shows_the_same_hourglass(server, visit):
    party, challenger, _ = in_recital(server, hourglass_seconds=120)
    server.clock.advance(20)
    page = seated(visit, party, challenger)
    page.add_init_script("const now = Date.now; Date.now = () => now() + 300_000;")
    page.reload()
    expect(page.locator("#board [data-seconds]")).to_have_text(re.compile(r"^(100|9\d|8\d)$"))


def test_text_caret_and_focus_survive_updates(server, visit):
    party = Party(server)
    page = seated(visit, party, None)
    field = page.locator("#own-name")
    field.press_sequentially("Mélie")
    field.press("ArrowLeft")
    party.post("seats", None, name="Ola")
    with party.page(0) as host:
        host.do("choose_game", game="millesime")
        host.do("say", text="Welcome")
        expect(page.locator("#log")).to_contain_text("Welcome")
        page.keyboard.type("n")
        expect(field).to_have_value("Méline")
        page.keyboard.press("Enter")

        page.get_by_role("button", name="Chat", exact=True).click()
        page.locator("#chat").press_sequentially("Bonsir")
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("ArrowLeft")
        host.do("start")
    at_step(page, 1)
    page.keyboard.type("o")
    expect(page.locator("#chat")).to_have_value("Bonsoir")


def test_a_button_that_an_update_changed_sends_its_new_value(server, visit):
    party = Party(server)
    page = seated(visit, party, 0)
    with party.page(0) as other_tab:
        other_tab.do("set_options", options={"hourglass_seconds": 100})
    expect(page.locator("output").first).to_contain_text("100")
    page.get_by_text("Adjust").click()
    page.locator("#hourglass_seconds-more").click()
    expect(page.locator("output").first).to_contain_text("105")


def test_a_double_click_happens_once(server, visit):
    party = Party(server, "da-luigi", 3).start()
    party.act(0, "welcome")
    page = seated(visit, party, 0)
    page.locator("button[data-send*='\"seat\":0']").dblclick(delay=150)
    page.locator("#wire").evaluate("() => new Promise(requestAnimationFrame)")
    eventually(lambda: party.table.played[0] > 1)
    page.reload()
    assert party.table.played[0] == 2


@pytest.mark.parametrize("code", [1000, 1008, 4321])
def test_it_reconnects_after_any_close_code(server, visit, code):
    party = Party(server, reading_seconds=0).start()
    page = seated(visit, party, 1)
    [screen] = server.site.rooms.loaded[party.code].presence.listeners
    server.call(screen.socket.close(code))
    party.act(0, "order")
    at_step(page, 2)
    page.locator("#order").click()
    at_step(page, 3)


def test_a_click_made_offline_arrives_late_and_is_refused_as_stale(server, visit, wire):
    party = Party(server, reading_seconds=0).start()
    page = over(wire, visit, party, 0)
    wire.refusing = True
    wire.cut()
    expect(page.get_by_text("You are offline")).to_be_visible()
    page.locator("#order").click()
    party.act(0, "order")
    party.act(1, "order")
    wire.refusing = False
    expect(page.locator("#notice")).to_have_text("Too late: the game has moved on.")
    expect(page.get_by_text("You are offline")).to_be_hidden()
    at_step(page, 3)
    assert party.table.played == (1, 1)
    forgive_network_errors(page)


def test_a_socket_that_dies_silently_is_noticed_and_the_move_is_not_lost(server, visit, wire):
    party = Party(server, reading_seconds=0).start()
    page = over(wire, visit, party, 0)
    wire.go_silent()
    page.locator("#order").click()
    at_step(page, 2)
    assert party.table.played == (1, 0)
    forgive_network_errors(page)


def test_a_phone_that_wakes_is_current_within_three_seconds_of_its_own_time(server, visit, wire):
    party = Party(server, reading_seconds=0).start()
    page = over(wire, visit, party, 1)
    page.clock.install()
    page.reload()
    live(page)
    stop_the_clock(page)
    wire.go_silent()
    party.act(0, "order")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(3000)
    eventually(lambda: page.clock.run_for(1) or page.locator("#step[data-step='2']").count())
    forgive_network_errors(page)


def test_a_half_made_choice_survives_a_reconnect(server, visit, wire):
    party = Party(server, "millesime").start()
    page = over(wire, visit, party, 0)
    page.locator("button[data-send*='\"pick\"'][data-send*='medoc']").first.click()
    picked = page.locator("#board [aria-pressed=true]")
    expect(picked).to_have_count(1)
    wire.cut()
    with party.page(1) as rival:
        rival.do("say", text="Still there?")
    expect(page.locator("#log")).to_contain_text("Still there?")
    expect(page.locator("body[data-live]")).to_be_attached()
    expect(picked).to_have_count(1)
    forgive_network_errors(page)


def test_refused_text_comes_back_into_its_field(server, visit):
    page = seated(visit, Party(server), None)
    page.locator("#own-name").fill("zoë")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("looks the same")
    expect(page.locator("#own-name")).to_have_value("zoë")


def test_a_page_goes_live_even_if_htmx_arrives_last(server, visit):
    page, held = visit(server.url), []
    page.route("**/htmx.min.js", lambda route: held.append(route))
    with page.expect_response("**/connection.js"):
        page.goto(f"{server.url}/t/{Party(server).code}", wait_until="commit")
    held[0].continue_()
    live(page)
