"""The screens that all games share are accessible and fit, from 360 px up, in the longest languages."""

import pytest
from playwright.sync_api import expect

from app.tables.commands.hosting import ChangeSettings, Pause
from engine import registry
from tests.released import RECORDS
from tests.support.browser import LAPTOP, LONG_NAMES, NARROW, assert_accessible, assert_fits, seated
from tests.support.party import Party

pytestmark = pytest.mark.parametrize(
    "look",
    [{"size": NARROW, "locale": "de"}, {"size": NARROW, "locale": "pl"}, {"size": LAPTOP, "locale": "fr"}],
    ids=lambda look: look["locale"],
)


def check(page):
    """axe is slow, and the German page has the same markup at the same size as the Polish one."""
    assert_fits(page)
    if page.evaluate("document.documentElement.lang") != "pl":
        assert_accessible(page)


def test_the_front_of_the_house(server, visit, look):
    party = Party(server, players=4, names=LONG_NAMES)
    page = seated(visit, party, 0, **look)
    page.goto(f"{server.url}/join?code=nope")
    page.locator(".more summary").click()
    check(page)
    for path in ("/t/nope", *(f"/rules/{game}" for game in registry.games())):
        page.goto(server.url + path)
        check(page)
    page.errors.clear()  # the two 404s


def test_the_lobby_and_its_sheets(server, visit, look):
    party = Party(server, players=4, names=LONG_NAMES)
    check(seated(visit, party, None, **look))
    check(visit(f"{server.url}/t/{party.code}/tv", **look))
    page = seated(visit, party, 0, **look)
    check(page)
    with party.page(1) as guest:
        guest.do("say", text="Donaudampfschifffahrtsgesellschaftskapitän" * 3)
    for opener in ("#add-bot", ".chair >> nth=0", ".chat-btn", "[data-open=menu]"):
        page.keyboard.press("Escape")
        page.locator(opener).click()
        page.locator("dialog[open] details").evaluate_all("all => all.forEach((one) => (one.open = true))")
        check(page)
    page.locator("[action$=handover] button").click()
    check(page)
    page.goto(page.locator("[data-share]").get_attribute("data-share"))
    check(page)


def test_the_banners(server, visit, look):
    party = Party(server, players=4, names=LONG_NAMES).start(first_seat=1)
    party.command(0, ChangeSettings({"hints": True, "turn_seconds": 300}))
    party.command(0, Pause())
    host, stranger = seated(visit, party, 0, **look), seated(visit, party, None, **look)
    server.clock.advance(61)
    stranger.locator("#claim-which button").click()
    stranger.locator("#people li:has(#person-1) button").click()
    expect(host.locator("#banners > p")).to_have_count(3)
    check(host)
    check(stranger)


def test_a_replay(server, visit, look):
    page = visit(server.url, **look)
    page.locator(".more summary").click()
    page.locator("[type=file]").set_input_files(RECORDS / "millesime.json")
    page.locator(".upload button").click()
    page.locator("#next").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#turn")).not_to_have_value("0")
    check(page)
