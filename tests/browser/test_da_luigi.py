"""Da Luigi in a browser: whole games, the keyboard, and how every phase fits and reads."""

import pytest
from playwright.sync_api import expect

from engine.chance import Chance
from tests.support.browser import (
    LAPTOP,
    LONG_NAMES,
    NARROW,
    assert_accessible,
    assert_fits,
    at_step,
    looking_away,
    seated,
)
from tests.support.da_luigi import CROWDED, answered, party_at, tap
from tests.support.party import Party

_MOVES = (
    "#commit:enabled, #welcome, .seat-here, button.stall.legal, button.guest.legal, .counter-cubes .legal"
)


def test_three_players_and_a_spectator_tap_the_start_and_the_end_of_a_game(server, visit):
    """Whole games are clicked through in `test_other_engines.py`."""
    party, chance = Party(server, "da-luigi", 3, edition="full", guests=6).start(), Chance("taps")
    pages = [seated(visit, party, seat) for seat in (0, 1, 2, None)]

    def tap_until(done):
        while (table := party.table).status == "playing" and not done(table):
            page = pages[table.match.state.turn]
            at_step(page, table.step)
            offered = page.locator(_MOVES).evaluate_all("buttons => buttons.map(button => button.id)")
            tap(page, "commit" if "commit" in offered else chance.choice(offered))
        return table

    tap_until(lambda table: table.step > 9)
    with looking_away(*pages):
        party.play_until(lambda table: table["view"]["pile"] <= 2)
    table = tap_until(lambda table: False)

    for page in pages:
        expect(page.locator("#log")).to_contain_text("Final round!")
        for each in table.match.state.restaurants:
            signed = [
                f"{points:+}" if points else "0" for points in (each.points, -each.lemons, each.bouquets)
            ]
            expect(page.locator(f".guest-book.s{each.seat} dd")).to_have_text(
                [figure.replace("-", "−") for figure in (*signed, str(each.score))]
            )


def press(page, *ids):
    for id in ids:
        for _ in range(60):
            if page.evaluate("document.activeElement.id") == id:
                break
            page.keyboard.press("Tab")
        expect(page.locator(f"#{id}")).to_be_focused()
        with answered(page):
            page.keyboard.press("Enter")


def test_a_serve_turn_and_a_welcome_are_played_by_keyboard_alone(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, CROWDED)
    zoe = seated(visit, party, 0)
    press(zoe, "stall-2-1", "guest-g75", "guest-g78", "guest-g78", "pay-0", "pay-1", "swap-salad", "commit")
    (guest,) = [each for each in server.table(party.code).match.state.restaurants[0].guests if each.stand_ins]
    assert (guest.id, guest.served) == ("g78", ("salad", "wine"))

    michal = seated(visit, party, 1)
    press(michal, "welcome", "seat-at-0", "seat-at-2", "seat-at-3")
    expect(michal.locator("#prompt")).to_contain_text("Léa is looking over the market.")


@pytest.mark.parametrize(("size", "locale"), [(NARROW, "de"), (LAPTOP, "pl")])
def test_every_phase_fits_and_is_accessible(server, visit, monkeypatch, size, locale):
    def check(page):
        assert_fits(page)
        assert_accessible(page)

    party = party_at(server, monkeypatch, CROWDED, names=LONG_NAMES)
    page = seated(visit, party, 0, size=size, locale=locale)
    check(page)
    # Paying, choosing who is served, an overfull store, a swap, and a turn that is ready.
    for taps in (
        ["stall-2-1"],
        ["guest-g75"],
        ["guest-g78"],
        ["guest-g78", "pay-0", "pay-1"],
        ["swap-salad"],
    ):
        tap(page, *taps)
        check(page)
    tap(page, "undo", "undo", "undo", "undo", "welcome")
    check(page)

    at_step(page, party.play_until(lambda table: table["view"]["last_turns"] == 2)["step"])
    check(page)
    check(seated(visit, party, None, size=size, locale=locale))
    at_step(page, party.play_until()["step"])
    check(page)
    page.goto(f"{server.url}/rules/da-luigi")
    expect(page.locator(".special-list li")).to_have_count(5)
    check(page)
