"""What only a phone does, on the stand-ins of `support/iphone.js`."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.garcon.items import ITEMS
from tests.support.browser import PHONE, assert_accessible, at_step, live
from tests.support.party import Party, in_recital
from tests.support.server import eventually
from tests.support.wire import Wire

STAND_INS = Path(__file__).parent.parent / "support/iphone.js"
KEYBOARD = 300


@pytest.fixture
def iphone(visit):
    def open_page(party, seat, url=None, **options):
        url = url or party.server.url
        page = visit(f"{url}/healthz", secret=party.tokens[seat], has_touch=True, **options)
        page.add_init_script(path=STAND_INS)
        page.goto(f"{url}/t/{party.code}")
        live(page)
        return page

    return open_page


def tap_anywhere(page):
    page.locator("#heading").tap()


def order(party, page):
    """Whoever is on turn orders a dish, and the page shows it. Gives its name."""
    table = party.act(party.get()["view"]["turn"], "order")
    at_step(page, table["step"])
    return ITEMS[table["view"]["tray"]["top"]].names["en"]


def test_the_link_goes_to_the_share_sheet_or_else_to_the_clipboard(server, iphone):
    party = Party(server)
    page = iphone(party, 0, permissions=["clipboard-read", "clipboard-write"])
    link, share = f"{server.url}/t/{party.code}", page.get_by_role("button", name="Share link")
    page.evaluate("navigator.clipboard.writeText('what was there')")

    share.tap()
    page.evaluate("phone.shareFailure = 'AbortError'")  # the player closes the sheet
    share.tap()
    assert page.evaluate("phone.shared") == [link]
    assert page.evaluate("navigator.clipboard.readText()") == "what was there"

    page.evaluate("phone.shareFailure = 'NotAllowedError'")
    share.tap()
    expect(page.locator("#notice")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_the_screen_is_kept_awake_by_one_lock_also_after_a_sleep(server, iphone):
    page = iphone(Party(server), 0)
    for _ in range(2):
        assert page.evaluate("phone.locksHeld") == 0
        tap_anywhere(page)
        tap_anywhere(page)
        assert page.evaluate("phone.locksHeld") == 1
        page.evaluate("phone.setAsleep(true), phone.setAsleep(false)")


def test_the_bell_rings_for_a_turn_once_the_page_is_tapped_also_after_a_sleep(server, iphone):
    party = Party(server, "da-luigi").start()
    page = iphone(party, 1)

    def rings_for_the_next_turn():
        at_step(page, party.play_until(lambda table: table["waiting_for"] == [0])["step"])
        page.evaluate("phone.notes = 0")
        at_step(page, party.play_until(lambda table: table["waiting_for"] == [1])["step"])
        return page.evaluate("phone.notes") > 0

    assert not rings_for_the_next_turn()
    tap_anywhere(page)
    assert rings_for_the_next_turn()
    page.evaluate("phone.setAsleep(true), phone.setAsleep(false)")
    tap_anywhere(page)
    assert rings_for_the_next_turn()


def test_dishes_are_read_aloud_after_the_switch_and_after_any_tap_on_a_later_visit(server, iphone):
    party = Party(server, reading_seconds=0).start()
    page = iphone(party, 1)
    page.locator("[data-open=menu]").tap()
    page.get_by_text("Language, name and device").tap()
    page.get_by_role("switch", name="Read dishes aloud").tap()
    dish = order(party, page)
    assert eventually(lambda: page.evaluate("phone.spoken")) == [f"en: {dish}"]

    page.reload()
    live(page)
    tap_anywhere(page)
    dish = order(party, page)
    assert eventually(lambda: page.evaluate("phone.spoken")) == [f"en: {dish}"]


def test_a_page_that_slept_catches_up_without_reading_out_what_it_missed(server, iphone):
    party = Party(server, reading_seconds=0).start()
    with Wire(server.settings.port) as wire:
        page = iphone(party, 0, f"http://127.0.0.1:{wire.port}")
        page.evaluate("localStorage.speech = 'on'")
        tap_anywhere(page)
        page.evaluate("phone.setAsleep(true)")
        wire.go_silent()
        party.act(0, "order")
        step = party.act(1, "order")["step"]

        page.evaluate("phone.setAsleep(false)")
        at_step(page, step)
        expect(page.locator("#order")).to_be_enabled()
        assert page.evaluate("phone.spoken") == []
        dish = order(party, page)
        assert eventually(lambda: page.evaluate("phone.spoken")) == [f"en: {dish}"]
        page.goto("about:blank")  # before its line is cut


def test_a_recital_asks_for_a_tap_and_then_stays_above_the_keyboard(server, iphone):
    party, challenger, cards = in_recital(server, cards=6)
    page = iphone(party, (challenger + 1) % 3)
    cue = page.get_by_text("Tap to type")
    expect(cue).to_be_in_viewport()
    assert_accessible(page)
    page.evaluate("document.activeElement.blur()")
    box = cue.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#dish")).to_be_focused()

    page.evaluate(f"phone.setKeyboard({KEYBOARD})")
    expect(cue).to_be_hidden()
    page.keyboard.type(ITEMS[cards[0]].names["en"] + "\n")
    expect(page.locator("#tray .turned")).to_have_count(1)
    for part in ("#board [role=timer]", "#tray", "#dish", "#heard"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= PHONE[1] - KEYBOARD - box["height"], part

    page.evaluate("phone.setKeyboard(0)")
    expect(cue).to_be_visible()
    expect(page.locator("[data-open=menu]")).to_be_visible()


def test_a_laptop_is_not_asked_to_tap(server, visit):
    party, challenger, _ = in_recital(server)
    page = visit(f"{server.url}/t/{party.code}", secret=party.tokens[(challenger + 1) % 3])
    expect(page.locator("#dish")).to_be_focused()
    expect(page.get_by_text("Tap to type")).to_be_hidden()
