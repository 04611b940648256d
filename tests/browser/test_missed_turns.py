"""“Since you left” in a browser."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, live, looking_away, seated, stop_the_clock
from tests.support.party import Party


def others_play(party):
    party.play_until(lambda table: table["waiting_for"] == [0])


def test_missed_turns_play_by_themselves_once_and_a_tap_gives_the_move_back(server, visit):
    party = Party(server, "da-luigi", 3, settings={"pace": "days"}).start(first_seat=1)
    others_play(party)
    step = party.get()["step"]
    page = visit(f"{server.url}/api/games", secret=party.tokens[0], reduced_motion="no-preference")
    stop_the_clock(page)
    page.goto(f"{server.url}/t/{party.code}")
    player = page.get_by_role("dialog", name="Since you left")
    expect(player.locator("#play")).to_have_attribute("aria-pressed", "true")
    page.clock.run_for(3500)  # long enough for the first caption, and too short for the second as well
    expect(player.locator("#caption")).to_contain_text("Michał")
    page.keyboard.press("ArrowRight")
    page.clock.resume()
    expect(player.locator("#where")).to_contain_text("turn 2 of 2")
    expect(player.locator("#caption")).to_contain_text("Léa")
    assert not page.errors
    assert_accessible(page)
    page.errors.clear()  # axe copies a shadow root's style sheets inline, which the page's policy reports
    page.mouse.click(100, 280)  # on the market
    expect(player).to_have_count(0)
    expect(page.locator("#undo")).to_have_count(0)
    assert party.get()["step"] == step

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    live(page)
    assert not [url for url in requests if "/missed" in url]


def test_a_live_table_offers_them_only_after_a_real_absence_and_waits_if_motion_is_reduced(server, visit):
    party = Party(server, "millesime", 2).start()
    page, requests = seated(visit, party, 0), []
    page.on("request", lambda request: requests.append(request.url))
    party.act(0, "bid", tiles=["cidre", "cidre"], jokers=0)
    with looking_away(page):
        party.act(1, "bid", tiles=["medoc", "medoc"], jokers=0)
    assert not [url for url in requests if "/missed" in url]

    with looking_away(page):
        party.act(1, "take", tiles=["cidre", "medoc"])
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 60)
    expect(page.locator("#missed")).to_contain_text("1 turn since you left.")
    page.reload()  # the offer outlasts it
    page.click("#watch-missed")
    player = page.get_by_role("dialog", name="Since you left")
    expect(player.locator("#play")).to_have_attribute("aria-pressed", "false")
    player.locator("#next").click()
    expect(player.locator("#caption")).to_contain_text("Michał takes two tiles")
    page.keyboard.press("Escape")
    expect(player).to_have_count(0)
