"""Taps and keys that were not meant for what they hit."""

import pytest
from playwright.sync_api import expect

from app.tables.commands.hosting import ChangeSettings
from engine.garcon.items import ITEMS
from tests.engine.millesime.table import A, position
from tests.support.browser import LAPTOP, PHONE, assert_accessible, at_step, live, seated, stop_the_clock
from tests.support.party import Party, in_recital
from tests.support.server import eventually
from tests.support.slow_link import all_answered, centre, hit, millesime_at, touch


def reload_and_stop_the_clock(page):
    page.clock.install(time=0)
    page.reload()
    live(page)
    stop_the_clock(page)


def test_a_double_tap_on_ios_seats_one_guest(server, visit):
    party = Party(server, "da-luigi", 3).start()
    party.act(0, "welcome")
    page = seated(visit, party, 0, has_touch=True)
    x, y = centre(page, "#seat-at-0")
    for at, played in ((0, 2), (250, 2), (1500, 3)):
        expect(page.locator("[data-settling]")).to_have_count(0)
        touch(page, (x + at % 7, y), at)
        assert party.table.played[0] == played


def test_a_double_tap_leaves_open_what_it_opened(server, visit):
    page = seated(visit, Party(server).start(), 0, has_touch=True)
    sheets = {"[data-open=menu]": "#menu", "[data-rules]": "#rules", ".chat-btn": "#talk.open"}
    for second, (opener, sheet) in enumerate(sheets.items()):
        point = centre(page, opener)
        touch(page, point, second * 1000)
        touch(page, point, second * 1000 + 200)
        expect(page.locator(sheet)).to_be_visible()
        page.keyboard.press("Escape")


def test_a_double_tap_submits_a_plain_form_once(server, visit):
    page = seated(visit, Party(server), 0, has_touch=True)
    page.evaluate("window.sent = 0; addEventListener('submit', (event) => (event.preventDefault(), sent++))")
    page.click("[data-open=menu]")
    for summary in ("#menu .group:has(#delete) > summary", "#delete summary"):
        page.click(summary)
    page.locator("#delete button").scroll_into_view_if_needed()
    page.dblclick("#delete button")
    assert page.evaluate("sent") == 1


def test_quick_repeats_count_where_they_are_meant(server, visit):
    page = seated(visit, Party(server, "millesime").start(), 0, has_touch=True)
    for at, id in enumerate(("joker-more", "joker-more", "tile-medoc", "tile-medoc")):
        touch(page, centre(page, f"#{id}"), at * 150)
    expect(page.locator("#total b")).to_have_text("12")  # two Médocs of 4, two jokers of 2


def test_a_held_key_makes_one_move(server, visit):
    party = Party(server, "da-luigi", 3).start()
    party.act(0, "welcome")
    page = seated(visit, party, 0)
    page.focus("#seat-at-0")
    for _ in range(2):
        page.keyboard.down("Enter")
        all_answered(page)
    expect(page.locator("#seat-at-0")).to_be_focused()
    assert party.table.played[0] == 2


def test_a_tap_as_the_result_appears_starts_no_rematch(olives, server, visit):
    party = Party(server, "olives").start()
    page = seated(visit, party, 0)
    reload_and_stop_the_clock(page)
    party.play_until()
    hit(page, "#rematch")
    all_answered(page)
    assert party.table.status == "finished"
    page.clock.run_for(1000)
    hit(page, "#rematch")
    expect(page.locator("#bowl")).to_contain_text("12 olives")


def test_a_finger_on_its_way_does_not_hit_the_control_that_took_the_place(server, visit, monkeypatch):
    party = millesime_at(server, monkeypatch, position("serve", cellar={"beaujolais": "A", "chablis": "A"}))
    page = seated(visit, party, A, has_touch=True)
    reload_and_stop_the_clock(page)
    touch(page, centre(page, "#table-4-1"), 0)
    touch(page, serve := centre(page, "#serve"), 1000)
    touch(page, serve, 2000)  # again, because the answer was slow: just as "Leave him" appears there
    assert party.table.played[A] == 1
    page.clock.run_for(500)
    touch(page, serve, 3000)
    assert party.table.played[A] == 2


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_banners_and_notices_move_no_control(server, visit, size):
    def places():
        return [page.locator(id).bounding_box() for id in ("#tile-medoc", "#seal")]

    party = Party(server, "millesime").start()
    with party.page(1):
        page = seated(visit, party, 0, size=size)
        before = places()
    server.clock.advance(61)  # whoever has used the JSON API counts as present for a minute
    banner = page.locator(".banner", has_text="is away")
    banner.evaluate("banner => banner.getAnimations().forEach((wait) => wait.finish())")
    expect(banner).to_be_visible()
    assert places() == before
    assert_accessible(page)
    with party.page(1):
        expect(banner).to_have_count(0)
        assert places() == before


def test_a_tap_on_a_banner_uncovers_what_lies_under_it(server, visit):
    party = Party(server, "millesime").start()
    with party.page(0) as host:
        page = seated(visit, party, 1)
        host.do("pause")
        page.locator("#paused").click()
        banner, prompt = (page.locator(id).bounding_box() for id in ("#paused", "#prompt"))
    assert prompt["y"] >= banner["y"] + banner["height"] - 1


def test_a_banner_covers_nothing_of_a_board_that_has_nothing_to_tap(server, visit):
    party = Party(server, "da-luigi").start()
    with party.page(0) as host:
        page = seated(visit, party, 1)
        host.do("pause")
        expect(page.locator("#paused")).to_be_visible()
        expect(page.locator(".banners")).to_have_css("height", f"{page.evaluate('paused.offsetHeight')}px")


def test_a_hint_moves_no_piece(server, visit):
    party = Party(server, "da-luigi").start()
    party.command(0, ChangeSettings({"hints": True}))
    page = seated(visit, party, 0, reduced_motion="no-preference")
    page.evaluate("window.slid = 0; Element.prototype.animate = () => ({ slid: window.slid++ }); null")
    page.click("#hint")
    expect(page.locator("#board [data-lit]")).to_be_visible()
    assert page.evaluate("slid") == 0


def test_a_hint_is_offered_only_to_whoever_is_to_move(server, visit):
    party = Party(server, "millesime").start()
    party.command(0, ChangeSettings({"hints": True}))
    party.act(0, "bid", tiles=["medoc", "medoc"], jokers=7)
    page = seated(visit, party, 0)
    expect(page.locator("#hint")).to_be_disabled()
    party.act(1, "bid", tiles=["cidre", "cidre"], jokers=0)
    page.click("#hint")
    expect(page.locator("#coach-words")).to_contain_text("Take")


def test_a_banner_that_was_answered_leaves_no_empty_band(server, visit):
    party = Party(server, "millesime").start()
    with party.page(0) as host:
        host.do("pause")
    pages = [seated(visit, party, seat) for seat in (0, 1)]
    pages[0].get_by_role("button", name="Resume").first.click()
    for page in pages:
        expect(page.locator("#paused")).to_have_count(0)
        expect(page.locator(".banners")).to_have_css("height", "0px")


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_dish_typed_after_a_chat_line_is_named(server, visit, size):
    party = Party(server, players=2, reading_seconds=0).start()
    cards = [party.act(seat, "order")["view"]["tray"]["top"] for seat in (0, 1)]
    page = seated(visit, party, 1, size=size)
    if page.locator("#chat").is_hidden():
        page.click(".chat-btn")
    page.fill("#chat", "Good luck")
    page.keyboard.press("Enter")
    party.act(0, "challenge")
    at_step(page, party.table.step)
    page.keyboard.type(ITEMS[cards[0]].names["en"] + "\n")
    expect(page.locator(".turned")).to_have_count(1)
    if page.locator("#chat").is_hidden():
        page.click(".chat-btn")
    page.fill("#chat", "One more")
    page.keyboard.type("\n" + ITEMS[cards[1]].names["en"] + "\n")
    eventually(lambda: party.get()["view"]["recital"] is None)
    expect(page.locator("#log q")).to_have_text(["Good luck", "One more"])


def test_giving_up_asks_once_more(server, visit):
    party, challenger, _ = in_recital(server, players=2)
    page, step = seated(visit, party, 1 - challenger), party.table.step
    page.dblclick("#give-up", delay=100)
    expect(page.locator(".second-thought")).to_contain_text("Give up?")
    assert_accessible(page)
    page.get_by_role("button", name="No, go on").click()
    page.get_by_role("button", name="I give up", exact=True).click()
    expect(page.locator("#give-up-sure")).to_be_visible()
    assert party.table.step == step
    page.click("#give-up-sure")
    at_step(page, step + 1)


def test_blocking_ones_own_last_table_warns_that_the_go_ends(server, visit, monkeypatch):
    room = """
        . . . BBB .
        . . . CCC .
        . . . BBC .
        . . . .   .
    """
    match = position("serve", cellar={"beaujolais": "A", "chablis": "A"}, room=room)
    page = seated(visit, millesime_at(server, monkeypatch, match), A)
    page.click("#block")
    page.click("button#table-1-1")
    expect(page.locator("#block-it:enabled")).to_have_text("Block this table")
    page.click("#table-4-4")
    expect(page.locator("#question")).to_contain_text("no room for your own order. Your go ends at once.")
    assert_accessible(page)
    page.get_by_role("button", name="Block it anyway").click()
    expect(page.locator("#prompt")).not_to_contain_text("Serve")
