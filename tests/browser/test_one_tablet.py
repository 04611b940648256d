"""Four people round one tablet."""

import random
import re

import msgspec
import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, at_step, live, seated
from tests.support.party import NAMES
from tests.support.short_games import SHORT, SHORT_SEED
from tests.support.slow_link import centre, touch
from tests.support.tablet import Tablet

TABLET = (820, 1180)


def test_names_on_the_home_page_start_a_game_that_follows_whoever_is_awaited(server, visit):
    page = visit(server.url, size=TABLET)
    page.get_by_label("Your name").fill("Zoë")
    page.get_by_role("button", name="Play on this device").click()
    expect(page.get_by_label("Name of player 2")).to_be_focused()
    for number, name in enumerate(NAMES[1:4], 2):
        page.get_by_label(f"Name of player {number}").fill(name)
    assert_accessible(page)
    page.get_by_role("button", name="Start the game").click()
    live(page)
    code = page.url.rpartition("/")[2]
    for _ in range(2):
        turn = server.http.get(f"/api/tables/{code}").json()["view"]["turn"]
        expect(page.locator(f"#sharing.s{turn} .whose-turn")).to_contain_text(NAMES[turn])
        expect(page.locator("#speakers :checked")).to_have_attribute("value", str(turn))
        page.locator("#order").press("Enter")
        expect(page.locator("#sharing .whose-turn")).to_have_count(0)
        server.clock.advance(2)
        expect(page.locator("#order")).to_be_enabled()
    assert_fits(page)
    assert_accessible(page)


def test_a_free_chair_seats_someone_on_this_device_who_then_chats_under_their_own_name(server, visit):
    party = Tablet(server, "da-luigi", people=1).party
    page = seated(visit, party, 0)
    page.locator("#add-person").click()
    page.locator("#added-name").fill("Ola")
    page.keyboard.press("Enter")
    expect(page.locator("#start")).to_have_text("Start with 2 players")
    page.locator(".chat-btn").click()
    page.get_by_role("radio", name="Ola").check()
    for line in ("One", "Two"):
        page.locator("#chat").fill(line)
        page.keyboard.press("Enter")
        expect(page.locator("#log li").last).to_have_text(re.compile(f"Ola.*{line}", re.DOTALL))
    assert_accessible(page)


def test_each_bid_is_made_behind_a_hand_over_and_a_double_tap_does_not_lift_the_next(server, visit):
    party = Tablet(server, "millesime", people=2).party.start()
    page = seated(visit, party, 0, size=TABLET, has_touch=True)
    for seat, name in enumerate(NAMES[:2]):
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        expect(page.locator("#board [data-send]")).to_have_count(0)
        assert_accessible(page)
        page.get_by_role("button", name=f"I am {name}").tap()
        expect(page.locator("#board [aria-pressed=true]")).to_have_count(0)
        for tile in (seat, seat + 2):
            page.locator("""#board [data-send*='"tiles"'][data-send*='"pick"']""").nth(tile).tap()
        page.locator("""#seal[data-send*='"bid"']""").tap(trial=True)
        point = centre(page, "#seal")
        for at in (0, 200):
            touch(page, point, at)
    expect(page.locator("#pass-to")).to_have_count(0)
    at_step(page, 2)
    first, second = (player["bid"]["tiles"] for player in party.get()["view"]["players"])
    assert first != second


@pytest.mark.parametrize(("game", "words"), [("garcon", "Your bill"), ("da-luigi", "served")])
def test_a_secret_is_in_the_page_only_while_its_button_is_held(server, visit, game, words):
    page = seated(visit, Tablet(server, game).party.start(), 0, size=TABLET)
    button, secrets = page.locator("#sharing [data-peek]"), page.locator(".secrets")
    button.hover()
    for press, release in (
        (page.mouse.down, page.mouse.up),
        (lambda: page.keyboard.down(" "), lambda: page.keyboard.up(" ")),
    ):
        button.focus()
        press()
        expect(secrets).to_contain_text(words)
        expect(secrets).to_contain_text("Zoë")
        release()
        assert secrets.count() == 0


def test_the_page_follows_four_people_to_the_result(server, visit, game):
    """Hand-overs are tapped. The moves come from a second socket of the same device, which is quicker."""
    options = SHORT.get(game, {}) | ({"reading_seconds": 0} if game == "garcon" else {})
    server.reseed(SHORT_SEED)
    party, dice = Tablet(server, game, people=4, **options).party.start(), random.Random(1)
    page = seated(visit, party, 0, size=TABLET)
    with party.page(0) as device:
        moves = 0
        while (match := (table := party.table).match).result is None:
            seat = match.waiting_for[0]
            if (moves := moves + 1) <= 12:
                at_step(page, table.step)
                recital = getattr(match.state, "recital", None)
                shown = recital.holders[0] if recital else seat
                expect(page.locator(".whose-turn")).to_contain_text(NAMES[shown])
                if page.locator("#pass-to").count():
                    page.locator(f"#take-{shown}").press("Enter")
                expect(page.locator("#step")).to_have_attribute("data-sender", str(shown))
            action = msgspec.to_builtins(dice.choice(match.game.legal(match.view(seat))))
            assert device.do("play", step=table.step, sender=seat, actions=[action])[0] == "done"
    expect(page.locator("#winner")).to_contain_text(NAMES[match.result.winners[0]])
    expect(page.locator("#rematch")).to_be_enabled()
