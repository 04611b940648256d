"""A slow table on a phone."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, seated
from tests.support.slow import DAY, HOUR, bid


def test_a_plan_is_made_by_keyboard_outlasts_the_others_moves_and_is_played(slow, server, visit):
    party = slow(turn_seconds=DAY).start()
    bid(party, 0, "chablis", "medoc")
    server.clock.advance(5 * HOUR)
    page = seated(visit, party, 0)
    expect(page.locator("#time-left")).to_have_text("19 h left")
    expect(page.locator(".countdown")).to_be_hidden()

    for control in ("plan-ahead", "wish-pomerol", "wish-saumur", "wish-chablis", "never-transfer"):
        page.locator(f"#{control}").press("Enter")
    expect(page.locator("#never-transfer")).to_be_checked()
    expect(page.locator("#wish-chablis")).to_contain_text("Wish number 3.")
    assert_fits(page)
    assert_accessible(page)

    bid(party, 1, "saumur", "saumur")
    bid(party, 2, "cidre", "muscadet")
    expect(page.locator("#wishes-title")).to_have_text("Tiles to take in round 2")
    expect(page.locator("#plan")).to_be_visible()
    assert party.get()["view"]["cellar"]["saumur"] == [1, 0, 0]


def test_a_link_waits_for_the_taps_before_it_on_a_slow_line(slow, visit, wire):
    party, wines = slow().start(), ["pomerol", "saumur", "chablis"]
    bid(party, 0, "chablis", "medoc")
    home = f"http://127.0.0.1:{wire.port}/"
    page = visit(f"{home}t/{party.code}", secret=party.tokens[0])
    page.click("#plan-ahead")
    wire.delay = 0.25
    for control in (*(f"wish-{wine}" for wine in wines), "never-transfer"):
        page.locator(f"#{control}").press("Enter")
    page.keyboard.press("Escape")
    page.locator(".bar a[href='/']").press("Enter")
    page.wait_for_url(home)
    plan = party.get(0)["plan"]
    assert plan["wishes"]["wines"] == wines and plan["never_transfer"]


def test_a_browser_that_the_table_does_not_know_is_offered_linking(slow, visit):
    party = slow().start()
    page = seated(visit, party, None)
    page.get_by_role("link", name="Link this one").click()
    expect(page.get_by_role("link", name="Back to the table")).to_have_attribute("href", f"/t/{party.code}")


def test_the_device_remembers_its_player_s_name_and_not_the_table_s(slow, visit):
    page = seated(visit, slow(), 0)
    page.get_by_role("button", name="Table menu").click()
    for group, field, name in (
        ("Language, name and device", "#new-name", "Zo"),
        ("More for the host", "#table-name", "Thursday club"),
    ):
        page.get_by_text(group).click()
        page.locator(field).fill(name)
        page.locator(field).press("Enter")
    expect(page.locator("#heading")).to_have_text("Thursday club")
    assert page.evaluate("localStorage.getItem('name')") == "Zo"
