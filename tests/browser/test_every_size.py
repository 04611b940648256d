"""In every phase, size and language, all that a step needs is in view."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.released import RECORDS
from tests.support import sizes, walks
from tests.support.browser import assert_accessible, seated
from tests.support.party import Party
from tests.support.sizes import BIG_SCREENS, SMALLEST, Survey

_HALF_MADE = (Path(__file__).parent.parent / "support/half_made.js").read_text("utf-8")
_MOST_TAPS = 12


def check_half_made_choices(survey, situation, seen):
    """Taps on without making a move, and checks each page that looks unlike those `seen`."""
    page = survey.page
    page.evaluate(_HALF_MADE)
    seen.add(page.evaluate("look()"))
    for taps in range(1, _MOST_TAPS + 1):
        if (tapped := page.evaluate("tapNext()")) is None:
            return
        if (look := page.evaluate("look()")) not in seen:
            seen.add(look)
            survey.check(f"{situation}+{taps}-{tapped}", SMALLEST)


@pytest.mark.parametrize("name", walks.WALKS)
def test_all_that_a_step_needs_is_in_view(server, visit, name):
    party = walks.start(server, walks.WALKS[name])
    survey = Survey(visit(server.url), name)
    table = f"{server.url}/t/{party.code}"
    seen = defaultdict(set)
    for turn, (situation, seat) in enumerate(walks.stops(party, walks.WALKS[name])):
        if not sizes.is_wanted(situation):
            continue
        for language in sizes.languages(turn):
            if seat is None:
                survey.open(f"{table}/tv", language)
                survey.check(situation, BIG_SCREENS)
            else:
                survey.open(table, language, party.tokens[seat])
                survey.check(situation, sizes.in_turn(turn))
                if situation.startswith("result"):
                    assert survey.page.locator(".scores [data-needed]").count(), "your total is not marked"
                check_half_made_choices(survey, situation, seen[language])
        survey.page.goto(f"{server.url}/api/games")  # or it would draw every move until the next stop
    survey.assert_no_faults()


def test_the_lobby_shows_its_controls_and_the_wins_so_far(server, visit):
    party = Party(server, "garcon", 4, names=walks.NAMES, reading_seconds=0)
    survey, table = Survey(visit(server.url), "lobby"), f"{server.url}/t/{party.code}"
    survey.open(table, "pl")
    survey.check("newcomer")
    survey.open(table, "fr", party.tokens[0])
    survey.check("host")
    expect(survey.page.locator("#tonight")).to_have_count(0)

    party.tokens.append(party.post("seats", None, name=walks.NAMES[4]).json()["token"])
    survey.page.goto(f"{server.url}/api/games")  # or it would draw every move
    party.start().play_until()
    survey.open(table, "de", party.tokens[0])
    survey.page.locator("#another").dispatch_event("click")
    expect(survey.page.locator(".lobby #tonight li")).to_have_count(5)
    survey.check("host-with-wins")
    survey.open(f"{table}/tv", "de")
    survey.check("tv", BIG_SCREENS)
    survey.assert_no_faults()


def test_a_replay_shows_the_board_and_its_own_controls(server, visit, game):
    record = {"file": max(RECORDS.glob(f"{game}*.json")).read_bytes()}
    replay = server.url + server.http.post("/r", files=record).headers["location"].partition("?")[0]
    survey = Survey(visit(server.url), f"replay-{game}")
    for move, seat, language in ((25, "all", "de"), (26, 0, "pl"), (10_000, "all", "fr")):
        survey.open(f"{replay}?move={move}&seat={seat}", language)
        survey.check(f"move-{move}", SMALLEST)
    survey.assert_no_faults()


@pytest.mark.parametrize("locale", ["en", "de", "fr", "pl"])
def test_a_phone_shows_every_way_in_on_the_home_page(server, visit, locale):
    page = visit(server.url, locale=locale)
    for way_in in (".start .go", "[name=learn]", "[name=code]"):
        expect(page.locator(way_in)).to_be_in_viewport(ratio=1)


def test_a_lesson_and_a_hint_cover_nothing_of_the_board(server, visit, game):
    page = visit(server.url, locale="de")
    page.locator(f"label:has([value='{game}'])").click()
    page.locator("[name=learn]").click()
    expect(page.locator("#read-on[data-lit]")).to_be_visible()
    assert_accessible(page)
    survey = Survey(page, f"learning-{game}")
    survey.check("lesson", SMALLEST)
    page.locator("#leave-guide").dispatch_event("click")
    expect(page.locator("#hint")).to_be_visible()
    page.locator("#hint").dispatch_event("click")
    expect(page.locator("#board [data-lit]")).to_have_css("outline-style", "solid")
    survey.check("hint", SMALLEST)
    survey.assert_no_faults()


def test_nothing_lies_under_a_notch(server, visit):
    party = Party(server, "millesime", 4).start()
    survey = Survey(seated(visit, party, 0), "notch")
    devtools = survey.page.context.new_cdp_session(survey.page)
    for size, insets in (
        ("390x760", {"top": 47, "bottom": 34}),
        ("844x361", {"left": 47, "right": 47, "bottom": 21}),
    ):
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        survey.check("bid", [size])
        assert (
            survey.page.evaluate("getComputedStyle(document.body).paddingBottom") == f"{insets['bottom']}px"
        )
    survey.assert_no_faults()


def test_turning_the_device_keeps_a_half_made_choice_and_what_is_typed(server, visit):
    page = seated(visit, Party(server, "millesime", 3).start(), 0)
    page.click("#tile-medoc")
    expect(page.locator("#tile-medoc")).to_have_class(re.compile("picked"))
    page.click(".chat-btn")
    page.locator("#chat").press_sequentially("one mom")
    for width, height in ((844, 340), (390, 664)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#chat")).to_be_in_viewport(ratio=1)
        expect(page.locator("#chat")).to_be_focused()
        expect(page.locator("#chat")).to_have_value("one mom")
        expect(page.locator("#tile-medoc")).to_have_class(re.compile("picked"))
