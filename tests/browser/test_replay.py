"""A replay in a browser: it plays by itself, and all of it can be read."""

import re

from playwright.sync_api import expect

from tests.released import RECORDS
from tests.support.browser import assert_accessible, assert_fits, seated
from tests.support.party import Party
from tests.support.sizes import faults

# Caption and board are read in one go, since the page moves on by itself.
BOARD_BEFORE_THE_MOVE = """() => document.getElementById("caption")?.textContent.includes("Before the move")
    && document.getElementById("board").innerHTML"""


def replay_of(server, name):
    file = {"file": (RECORDS / f"{name}.json").read_bytes()}
    return server.url + server.http.post("/r", files=file).headers["location"]


def test_a_replay_plays_by_itself_until_it_is_touched_and_its_specials_open(server, visit):
    page = visit(replay_of(server, "da-luigi-full"), reduced_motion="no-preference")
    page.click("#speed")
    page.click("#speed")
    expect(page.locator("#turn")).not_to_have_value(re.compile("^[01]$"))
    page.locator("#turn").fill("8")
    expect(page.locator("#where")).to_contain_text("turn 8 of")
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#turn")).to_have_attribute("aria-valuetext", "Round 3 · turn 8 of 39. ")

    page.locator("button.guest").first.click()
    expect(page.locator(".special-note[open]")).to_contain_text("When this guest sits down")
    expect(page.locator(".special-note[open]")).to_be_in_viewport(ratio=1)


def test_the_bids_are_shown_whole_and_once_on_a_phone(server, visit):
    page = visit(replay_of(server, "millesime") + "?seat=0", size=(390, 660))
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")  # motion is reduced
    page.click("#next")
    expect(page.locator("#caption p")).to_have_count(3)
    assert page.locator("#caption").evaluate("caption => caption.scrollHeight <= caption.clientHeight")
    assert faults(page) == []
    page.click("#next")
    expect(page.locator("#caption")).to_contain_text("takes two tiles")
    assert page.locator("body").inner_text().count("takes two tiles") == 1
    assert_accessible(page)

    chart = page.locator("#plot").bounding_box()
    finger = {"pointerType": "touch", "clientX": chart["x"] + chart["width"] / 2}
    page.locator("#turn").dispatch_event("pointerdown", finger)  # as on an iPhone, the slider itself stays
    expect(page.locator("#where")).to_contain_text("turn 36 of 71")


def test_a_loser_is_shown_the_better_move_on_the_board_and_tries_it(server, visit):
    party = Party(server, "da-luigi", guests=3).start()
    party.play_until()
    page = seated(visit, party, party.table.match.result.places.index(2))
    page.get_by_role("link", name="Why did I lose?").click()
    expect(page.get_by_role("heading", name="Your decisions")).to_be_visible(timeout=90_000)
    assert_accessible(page)
    assert_fits(page)

    page.get_by_role("link", name="Show me").first.click()
    before = page.wait_for_function(BOARD_BEFORE_THE_MOVE).json_value()
    expect(page.locator("#caption")).not_to_contain_text("Before the move")
    assert page.locator("#board").inner_html() != before
    assert faults(page) == []

    page.get_by_role("button", name="Try it").click()
    expect(page.locator("#prompt:not(.waiting)")).to_be_visible()
