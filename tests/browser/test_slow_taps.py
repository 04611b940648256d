"""Taps that are made before the one before them is answered."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.engine.da_luigi.positions import table
from tests.engine.millesime.table import A, position
from tests.support.browser import at_step, live, seated
from tests.support.da_luigi import party_at
from tests.support.party import Party, in_recital
from tests.support.server import eventually
from tests.support.slow_link import (
    all_answered,
    centre,
    forgive_network_errors,
    hit,
    in_a_hurry,
    millesime_at,
    over,
)

CHEESE = {"beaujolais": "A", "chablis": "A"}
TWO_TRANSFERS = ("#bottle-pomerol-0", "#bin-medoc", "#bottle-cidre-2", "#bin-saumur")


def moves(party):
    return [move.action for move in party.table.match.moves]


@pytest.fixture
def bidding(server, visit, wire):
    party = Party(server, "millesime").start()
    return party, over(wire, visit, party, 0)


@pytest.fixture
def transferring(server, visit, wire, monkeypatch):
    party = millesime_at(server, monkeypatch, position("transfer", cellar={"pomerol": "AAB", "cidre": "C"}))
    return party, over(wire, visit, party, A)


def test_plus_twice_adds_four_and_one_wine_twice_picks_both_tiles(bidding, wire):
    _, page = bidding
    with wire.held():
        page.dblclick("#joker-more")
        page.dblclick("#tile-medoc")
    expect(page.locator("#total b")).to_have_text("12")  # two Médocs of 4, two jokers of 2


def test_seal_takes_the_taps_before_it_even_while_it_is_still_disabled(bidding, wire):
    party, page = bidding
    in_a_hurry(wire, page, "#tile-medoc", "#tile-cidre", "#joker-more", "#seal")
    assert [(set(bid.tiles), bid.jokers) for bid in moves(party)] == [({"medoc", "cidre"}, 1)]
    in_a_hurry(wire, page, "#joker-more", "#seal")
    assert [bid.jokers for bid in moves(party)] == [2]


def test_undo_then_confirm_commits_one_of_two_transfers(transferring, wire):
    party, page = transferring
    in_a_hurry(wire, page, *TWO_TRANSFERS)
    expect(page.locator("#price")).to_contain_text("You pay 3")
    in_a_hurry(wire, page, "#undo", "#done")
    assert [move.type for move in moves(party)] == ["transfer", "done"]


def test_a_second_table_then_serve_splits_the_order(server, visit, wire, monkeypatch):
    party = millesime_at(server, monkeypatch, position("serve", cellar=CHEESE))
    page = over(wire, visit, party, A)
    in_a_hurry(wire, page, "#table-4-1")
    in_a_hurry(wire, page, "#table-4-2", "#serve")
    assert [move.rows for move in moves(party)] == [(1, 2)]


def test_a_guest_tapped_twice_is_pushed_twice(server, visit, wire, monkeypatch):
    party = party_at(server, monkeypatch, table("60:g75 20:g58"))
    page = over(wire, visit, party, 0)
    with wire.held():
        hit(page, "#stall-3-1")
        page.locator("[data-piece=guest-0-g75]").dblclick()
    expect(page.locator("#place-0-40 [data-piece=guest-0-g75]")).to_be_visible()


def test_next_five_times_in_a_replay_is_five_turns_on(server, visit, wire):
    party = Party(server, "millesime", rounds=3).start()
    party.play_until()
    page = visit(f"http://127.0.0.1:{wire.port}/r/{party.table.watch}/1")
    with wire.held():
        hit(page, *["#next"] * 5)
        expect(page.locator("#next")).to_have_attribute("data-tap", re.compile("pressed|waiting"))
    expect(page.locator("#where")).to_contain_text("turn 5 of")
    with wire.held():
        for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
            page.keyboard.press(key)
        hit(page, "#viewer", "#eyes-1")
    expect(page).to_have_url(re.compile(r"move=\d+&seat=1"))
    expect(page.locator("#where")).to_contain_text("turn 7 of")
    expect(page.locator("#turn")).to_have_value("7")


def test_steppers_menus_and_start_keep_their_order_in_the_lobby(server, visit, wire):
    party = Party(server, hourglass_seconds=40)
    page = over(wire, visit, party, 0)
    page.click("#options summary")
    with wire.held():
        for button in ("more", "more", "more", "less"):
            page.click(f"#hourglass_seconds-{button}")
        page.select_option("#first", label="Michał")
        page.click("#start")
    at_step(page, 1)
    assert (party.get()["options"]["hourglass_seconds"], party.get()["waiting_for"]) == (50, [1])


def test_a_button_without_an_id_is_found_by_its_words(server, visit, wire):
    party = Party(server, players=3)
    page = over(wire, visit, party, 0)
    page.locator("[data-open=people].chair").first.click()
    with wire.held():
        for _ in range(2):
            page.get_by_role("button", name="Move up").last.click()
    all_answered(page)
    assert [seat["name"] for seat in party.get()["seats"]] == ["Léa", "Zoë", "Michał"]


def test_a_waiting_tap_never_falls_on_the_next_turn(olives, server, visit, wire):
    party = Party(server, "olives").start()
    page = over(wire, visit, party, 0)
    with wire.held():
        hit(page, "#bowl button >> nth=0", "#bowl button >> nth=1")
        party.act(0, "take", olives=1)  # from another tab
        party.act(1, "take", olives=1)
    expect(page.locator("#notice")).to_have_text("Too late: the game has moved on.")
    all_answered(page)
    expect(page.locator("#bowl")).to_contain_text("10 olives")
    assert len(moves(party)) == 2


def test_a_waiting_tap_never_falls_on_a_card_just_turned_up(server, visit, wire):
    party = Party(server, "da-luigi", 3).start()
    party.act(0, "welcome")
    page = over(wire, visit, party, 0)
    in_a_hurry(wire, page, "#seat-at-0", "#seat-at-1")
    expect(page.locator("#seat-at-1")).to_be_enabled()
    assert [move.type for move in moves(party)] == ["welcome", "seat"]


def test_dishes_and_chat_wait_for_no_answer(server, visit, wire):
    party, challenger, cards = in_recital(server, naming="pictures")
    page, sent = over(wire, visit, party, (challenger + 1) % 3), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.reload()
    live(page)
    with wire.held():
        hit(page, f"#pick-{cards[0]}", f"#pick-{cards[1]}")
        page.click(".chat-btn")
        page.fill("#chat", "Quick!")
        page.keyboard.press("Enter")
        eventually(lambda: page.evaluate("1") and sum('"ping"' not in text for text in sent) == 3)
    expect(page.locator(".turned")).to_have_count(2)


def test_a_tap_looks_pressed_in_the_next_frame_and_then_shows_that_it_waits(bidding, wire):
    _, page = bidding
    tile = page.locator("#tile-medoc")
    with wire.held():
        look = tile.evaluate("""async (tile) => {
            tile.click();
            await new Promise(requestAnimationFrame);
            return getComputedStyle(tile).outlineStyle;
        }""")
        assert look in ("solid", "dashed")  # dashed if a busy machine drew that frame late
        expect(tile).to_have_css("outline-style", "dashed")
    expect(tile).to_have_css("outline-style", "none")


def test_waiting_taps_outlast_a_broken_connection(bidding, wire):
    party, page = bidding
    in_a_hurry(wire, page, "#tile-medoc")
    wire.go_silent()
    hit(page, "#tile-cidre", "#joker-less", "#seal")
    wire.cut()
    all_answered(page)
    assert [(set(bid.tiles), bid.jokers) for bid in moves(party)] == [({"medoc", "cidre"}, -1)]
    forgive_network_errors(page)


def test_a_draft_and_a_pick_survive_a_reload_even_in_a_pause(transferring, wire):
    party, page = transferring
    in_a_hurry(wire, page, *TWO_TRANSFERS[:3])
    with party.page(A) as other_tab:
        other_tab.do("pause")
        page.reload()
        live(page)
        page.locator("#paused button").click()
    expect(page.locator("#price")).to_contain_text("This move costs 2")
    in_a_hurry(wire, page, "#bin-saumur", "#done")
    assert [move.type for move in moves(party)] == ["transfer", "transfer", "done"]


def test_an_edit_of_a_bid_that_comes_too_late_gets_a_word(bidding, wire):
    party, page = bidding
    in_a_hurry(wire, page, "#tile-medoc", "#tile-cidre", "#seal", "#joker-more")
    party.act(1, "bid", tiles=["medoc", "medoc"], jokers=0)
    expect(page.locator("#notice")).to_have_text("The game moved on before you confirmed your choice.")


@contextmanager
def before_the_scripts(page):
    """The page is loaded anew, and its modules arrive only after the block."""
    held = []
    page.route("**/room.js", lambda request: held.append(request))
    page.reload(wait_until="commit")
    expect(page.locator("#wire")).to_be_attached()
    yield
    eventually(lambda: page.evaluate("1") and held)
    held[0].continue_()
    live(page)


def test_taps_choices_and_forms_wait_for_scripts_that_are_still_loading(server, visit):
    party = Party(server, players=1)
    host, guest = seated(visit, party, 0), seated(visit, party, None)
    with before_the_scripts(guest):
        guest.fill("#own-name", "Léa")
        guest.keyboard.press("Enter")
    expect(host.locator(".round")).to_contain_text("Léa")
    with before_the_scripts(host):
        host.select_option("#first", label="Léa")
        host.click("#add-bot")
        expect(host.locator("#add-bot")).to_have_attribute("data-tap", "waiting")
    expect(host.locator("#bots")).to_be_visible()
    all_answered(host)
    assert party.table.first == party.table.seats[1]


def test_a_double_tap_on_a_plain_form_sends_it_once(wire, visit):
    page, methods = visit(f"http://127.0.0.1:{wire.port}/"), []
    page.on("request", lambda request: methods.append(request.method))
    page.fill(".open [name=name]", "Léa")
    with wire.held():
        page.mouse.dblclick(*centre(page, ".open .go"), delay=50)
    live(page)
    assert methods.count("POST") == 1


def test_a_button_that_moves_between_press_and_release_gets_the_tap(server, visit):
    party = Party(server, players=1)
    page = seated(visit, party, 0)
    page.hover("#add-bot")
    page.mouse.down()
    party.post("seats", None, name="Léa")
    expect(page.locator(".round")).to_contain_text("Léa")
    page.mouse.up()
    expect(page.locator("#bots")).to_be_visible()
