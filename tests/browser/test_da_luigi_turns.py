"""Drafts and welcomes, from positions drawn as text."""

import json

from playwright.sync_api import expect

from tests.engine.da_luigi.positions import selling, table
from tests.support.browser import at_step, seated
from tests.support.da_luigi import CROWDED, answered, party_at, tap


def test_a_draft_is_private_adds_up_and_is_undone_tap_by_tap(server, visit, monkeypatch):
    state = table("40:g42(salad pasta) 20:g58 10:g70", stalls=selling("salad pasta"))
    party = party_at(server, monkeypatch, state)
    zoe, michal = seated(visit, party, 0), seated(visit, party, 1)
    before, step = michal.inner_html("#board"), party.get()["step"]

    tap(zoe, "stall-2-1")
    expect(zoe.locator("#commit")).to_be_disabled()
    expect(zoe.locator("#strip-0 .tag")).to_have_text(["to 30", "−1", "−1"])
    tap(zoe, "guest-g58")
    expect(zoe.locator("#reckoning b")).to_have_text(
        ["+2: guest at 40 served", "−1: guest from 10 walks out"]
    )
    tap(zoe, "undo", "guest-g42")
    expect(zoe.locator("#reckoning b")).to_have_text(["+2: guest at 30 served"])
    assert (michal.inner_html("#board"), party.get()["step"]) == (before, step)

    tap(zoe, "commit")
    expect(michal.locator("#dock")).to_contain_text("Since your last turn")
    expect(michal.locator("#dock li")).to_contain_text(["1 served"])
    expect(michal.locator("#tally-0")).to_have_text("1 served")
    expect(zoe.locator("#tally-0")).to_contain_text("2 points")


def test_a_lone_guest_and_a_declined_swap_take_no_tap(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table("60:g70(wine) | store dessert", edition="full"))
    zoe = seated(visit, party, 0)
    tap(zoe, "stall-3-1")
    expect(zoe.locator("#prompt")).to_contain_text("tap a guest to swap")
    tap(zoe, "commit")
    moves = server.table(party.code).match.moves
    assert [move.action.type for move in moves] == ["buy", "push", "push", "done"]


def test_a_turn_begun_through_json_is_finished_on_the_page(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, CROWDED)
    zoe, watcher = seated(visit, party, 0), seated(visit, party, None)
    party.act(0, "buy", row=2, stall=1)
    expect(watcher.locator("#prompt")).to_contain_text("Zoë is paying clocks.")
    expect(zoe.locator("#prompt")).to_contain_text("1 clock")
    expect(zoe.locator("#undo, button.stall")).to_have_count(0)
    tap(zoe, "guest-g75", "guest-g03", "discard-0", "commit")
    expect(watcher.locator("#prompt")).to_contain_text("Michał is looking over the market.")
    assert party.get()["view"]["restaurants"][0]["store"] == {"water": 9, "dessert": 1}


def test_an_impossible_or_stale_draft_is_refused_whole_with_the_reason(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table("60:A 40:B"))
    zoe = seated(visit, party, 0)
    step = party.get()["step"]
    tap(zoe, "stall-2-1", "guest-g75")
    forged = [{"type": "buy", "row": 2, "stall": 1}, {"type": "push", "minutes": 30}]
    commit = zoe.locator("#commit")
    commit.evaluate(
        "(button, sends) => button.dataset.send = sends", json.dumps({"do": "play", "actions": forged})
    )
    commit.click()
    expect(zoe.locator("#notice")).to_have_text("No guest is sitting there.")
    assert server.table(party.code).match.moves == ()

    tap(zoe, "stall-1-1")
    other_tab = seated(visit, party, 0)
    tap(other_tab, "stall-1-2", "commit")
    expect(commit).to_have_count(0)
    # The tap that was already on its way.
    late = {"do": "play", "actions": [{"type": "buy", "row": 1, "stall": 1}]}
    with answered(zoe):
        zoe.evaluate(_TAP_AT_STEP, [json.dumps(late), step])
    expect(zoe.locator("#notice")).to_have_text("Too late: the game has moved on.")
    assert party.get()["view"]["market"][0] == [["water"], [], ["water"]]


_TAP_AT_STEP = """([sends, step]) => {
    document.getElementById("step").dataset.step = step;
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.send = sends;
    button.click();
}"""


def test_a_welcome_shows_each_outcome_and_everyone_sees_the_last_guest(server, visit, monkeypatch):
    restaurants = ("30:A | store water", "30:B 20:C 10:D", "| store water wine")
    party = party_at(server, monkeypatch, table(*restaurants, pile="g29 g70 g71 g11 g72"))
    pages = [seated(visit, party, seat) for seat in (0, 1, None)]
    zoe = pages[0]
    tap(zoe, "welcome")
    for seat, outcome in enumerate(["1 moves up", "one walks out", "served at once"]):
        expect(zoe.locator(f"#seat-at-{seat} .tag")).to_have_text(outcome)
    expect(pages[1].locator(".arrival")).to_have_accessible_name("Guest at 30, 2 points, wants: water, wine.")

    tap(zoe, "seat-at-1")
    expect(zoe.locator("#seat-at-1")).to_have_count(0)
    tap(zoe, "seat-at-2")
    # Both of Zoë’s own guests come by themselves, and the one at 20 is served before anyone sees them sit.
    for page in pages:
        expect(page.locator("#dock .newcomer > b")).to_have_text(["30", "60", "60", "20"])
        expect(page.locator("#log")).to_contain_text("Zoë has the only free chair, and gets a guest at 20")


def test_a_tap_explains_a_special(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, CROWDED)
    michal = seated(visit, party, 1)
    michal.click("#guest-g59")
    expect(michal.locator("dialog[open]")).to_contain_text("the next guest of the pile joins")
    at_step(michal, party.act(0, "welcome")["step"])
    michal.get_by_role("button", name="Got it").click()
    michal.click(".arrival")
    expect(michal.locator("dialog[open]")).to_contain_text("gets a lemon")


def test_a_rival_sees_the_pieces_travel(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table("40:g58(water wine) 20:A 10:B"))
    zoe, michal = seated(visit, party, 0), seated(visit, party, 1, reduced_motion="no-preference")
    michal.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            const piece = this.querySelector("[role=img], img, .walker");
            const file = piece.src?.match(/([\\w-]+)\\.svg/)[1];
            moved.push(this.dataset.piece ?? piece.ariaLabel ?? piece.dataset.mood ?? file);
            return animate.apply(this, how);
        };
    }""")
    tap(zoe, "stall-2-1", "guest-g75", "commit")
    at_step(michal, party.get()["step"])
    michal.wait_for_function("() => moved.length >= 5")
    assert michal.evaluate("moved") == ["guest-0-g75", "water, water", "fuming", "lemon", "water"]
