"""Millésime in a browser: a whole game, then each step by itself."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from app.tables.commands.hosting import ChangeSettings
from engine import registry
from engine.millesime import GAME
from engine.millesime.components import WINES_OF
from engine.millesime.state import Offer
from tests.engine.millesime.table import A, B, C, D, position
from tests.support import sizes
from tests.support.browser import (
    LAPTOP,
    LONG_NAMES,
    assert_accessible,
    assert_fits,
    at_step,
    seated,
)
from tests.support.party import Party
from tests.support.server import eventually

# A has four bottles in Cheese and three in the chef's row. Desserts has no room.
ROOM = """
    AA .  AB .  BBB
    .  .  .  AA CCC
    .  B  .  AA #
    .  .  .  .  BC#
"""
CHEESE = {"beaujolais": "A", "chablis": "A"}
COUNT_FLIPS = """() => {
    window.flips = 0;
    addEventListener("animationstart", (event) => (flips += event.animationName === "bid-appears"));
}"""
COUNT_FLIGHTS = """() => {
    window.flights = 0;
    const flew = (change) => change.addedNodes[0]?.className === "in-flight";
    const count = (changes) => (flights += changes.filter(flew).length);
    new MutationObserver(count).observe(document.body, { childList: true });
}"""


@pytest.fixture
def begin_at(server, monkeypatch):
    """A party whose game begins in the given position."""

    def begin(match, **options):
        game = replace(GAME, setup=lambda *_: match.state)
        monkeypatch.setattr(
            registry, "VERSIONS", [game if each.id == GAME.id else each for each in registry.VERSIONS]
        )
        return Party(server, "millesime", match.setup.seats, **options).start()

    return begin


def tap(page, *ids):
    """Without Playwright's wait for still frames, which would double the length of a game."""
    for id in ids:
        page.locator(f"button#{id}:enabled").click(force=True)


def press(page, *ids):
    """With Tab and Enter alone."""
    for id in ids:
        expect(page.locator(f"button#{id}")).to_be_enabled()
        for _ in range(60):
            if page.evaluate("document.activeElement.id") == id:
                break
            page.keyboard.press("Tab")
        expect(page.locator(f"#{id}")).to_be_focused()
        page.keyboard.press("Enter")


def follow_the_hint(page, match, seat):
    view = match.view(seat)
    move = GAME.hint(view).action
    if move.type == "bid":
        for wine in move.tiles:
            tap(page, f"tile-{wine}")
            if move.tiles == (wine, wine):  # the second tap means something else than the first
                expect(page.locator(f"#tile-{wine}")).to_have_attribute("aria-pressed", "true")
        tap(page, "seal")
    elif move.type == "take":
        left = GAME.aids.untaken(view)
        for wine in move.tiles:
            del left[place := next(place for place in left if left[place] == wine)]
            tap(page, f"lot-{place}")
        tap(page, "take")
    elif move.type == "serve":
        for row in set(move.rows):
            tap(page, f"table-{move.column}-{row}")
            expect(page.locator(f"#table-{move.column}-{row}")).to_have_attribute("aria-pressed", "true")
        tap(page, "serve")
    elif move.type == "transfer":
        tap(page, f"bottle-{move.source}-{move.owner}", f"bin-{move.target}")
        page.get_by_role("button", name="Confirm").click()
    elif move.type == "cognac":
        tap(page, "block")
        expect(page.locator("#question")).to_be_visible()
        tap(page, f"table-{move.column}-{move.row}", "block-it")
    else:
        tap(page, "done" if move.type == "done" else f"stop-{move.row}")


def tap_until(party, pages, done):
    while (table := party.table).status == "playing" and not done(table.match.state):
        seat = table.match.waiting_for[0]
        at_step(pages[seat], table.step)
        assert pages[seat].evaluate("document.documentElement.scrollHeight <= innerHeight")
        follow_the_hint(pages[seat], table.match, seat)
        eventually(lambda before=table.match: party.table.match is not before)
    return table


def test_three_players_tap_a_game_of_two_rounds_on_phones(server, visit):
    party = Party(server, "millesime", 3, rounds=2).start()
    pages = [seated(visit, party, seat) for seat in range(3)]
    tap_until(party, pages, lambda state: state.round == 2)
    spectator = seated(visit, party, None)
    table = tap_until(party, pages, lambda state: False)

    scores = table.match.result.scores
    for page in (*pages, spectator):
        expect(page.locator("#winner")).to_contain_text(f"{max(scores)} points")
    last_round = spectator.get_by_role("table", name="Points, round by round").get_by_role("row").last
    expect(last_round.get_by_role("cell")).to_have_text([str(score) for score in scores])
    expect(spectator.locator(".score-chart polyline")).to_have_count(3)
    served = sum(event.type == "served" for event in table.match.events)
    expect(spectator.locator(".dinner-table .bottle:not(.cognac)")).to_have_count(2 * served)


def test_a_round_by_keyboard_alone(server, visit):
    party = Party(server, "millesime", 2).start()
    party.act(B, "bid", tiles=["cidre", "muscadet"], jokers=0)
    zoe = seated(visit, party, A)
    press(zoe, "tile-pomerol", "tile-champagne", "seal", "lot-0", "lot-1", "take")
    press(zoe, "bottle-champagne-0", "bin-medoc", "block", "table-1-1", "block-it")
    expect(zoe.locator("#table-1-1 .cognac")).to_be_visible()
    press(zoe, "done")
    expect(zoe.locator("#prompt")).to_contain_text("Michał may transfer")
    party.act(B, "done")
    press(zoe, "table-3-1", "serve", "stop-4")
    expect(zoe.locator("#prompt")).to_contain_text("Bid two tiles")
    view = party.get()["view"]
    assert (view["players"][A]["score"], view["chef"], view["tables"][0][0]["blocked"]) == (4, 4, True)


def test_a_bid_shows_its_total_and_the_tie_and_can_be_changed_until_the_bids_flip(server, visit):
    party = Party(server, "millesime", 3).start()
    page = seated(visit, party, B, reduced_motion="no-preference")
    expect(page.locator("#tie")).to_have_text("On a tie, you beat: Zoë")
    for total in ("4", "8", "0"):  # one Médoc, both, and neither
        tap(page, "tile-medoc")
        expect(page.locator("#total b")).to_have_text(total)
    tap(page, "tile-medoc", "tile-cidre", "joker-less")
    expect(page.locator("#total b")).to_have_text("3")
    tap(page, "seal")
    expect(page.locator("#prompt")).to_contain_text("Your bid is sealed.")
    tap(page, "tile-pomerol", "tile-champagne")
    expect(page.locator("#total b")).to_have_text("8")
    page.get_by_role("button", name="Change", exact=True).click()
    expect(page.locator("#seal")).to_be_disabled()

    party.act(A, "bid", tiles=["cidre", "cidre"], jokers=0)
    page.evaluate(COUNT_FLIPS)
    party.act(C, "bid", tiles=["medoc", "medoc"], jokers=0)
    expect(page.locator("#seats .seat > b")).to_have_text(["Léa", "Michał", "Zoë"])
    expect(page.locator("#bid-1")).to_contain_text("Champagne")
    eventually(lambda: page.evaluate("flips") == 3)


def drafting(seats=3):
    bids = [("cidre", "medoc"), ("chablis", "saumur"), ("muscadet", "sancerre"), ("champagne", "champagne")][
        :seats
    ]
    return position(
        "draft",
        seats=seats,
        pool=sum(bids, ()),
        totals=tuple(Offer(tiles, -1).total for tiles in bids),
        cellar={"pomerol": "A", "beaujolais": "B"},
        players={seat: {"bid": Offer(tiles, -1)} for seat, tiles in enumerate(bids)},
    )


def test_the_draft_marks_tiles_that_complete_an_order_and_offers_to_pass_ahead(begin_at, visit):
    party = begin_at(drafting())
    zoe = seated(visit, party, A)
    expect(zoe.locator(".wine-tile .tag")).to_have_count(2)
    expect(zoe.locator("#lot-1")).to_contain_text("Completes an order of yours.")
    expect(zoe.locator("#lot-2")).to_contain_text("Michał would get an order.")
    tap(zoe, "lot-3")
    expect(zoe.locator("#lot-4")).to_contain_text("Completes an order of yours.")

    tap(zoe, "pass-ahead", "lot-1")
    expect(zoe.get_by_role("switch", name="Pass on transfers")).to_be_checked()
    expect(zoe.locator("#take")).to_contain_text("1 new order")
    tap(zoe, "take")
    expect(zoe.locator("#prompt")).to_contain_text("Michał is taking")
    party.act(B, "take", tiles=["chablis", "cidre"])
    expect(zoe.locator("#prompt")).to_contain_text("Michał may transfer")


def test_transfers_are_a_private_draft_with_a_price_an_undo_and_one_commit(begin_at, visit):
    party = begin_at(position("transfer", cellar={"pomerol": "AAB", "cidre": "C"}))
    zoe, step = seated(visit, party, A), party.table.step
    with party.page(B) as rival:
        rival.sync()
        for bottle, wine, price, paid in (("pomerol-0", "medoc", 1, 1), ("cidre-2", "saumur", 2, 3)):
            tap(zoe, f"bottle-{bottle}")
            expect(zoe.locator("#price")).to_contain_text(f"This move costs {price}")
            tap(zoe, f"bin-{wine}")
            expect(zoe.locator("#price")).to_contain_text(f"You pay {paid}")
        tap(zoe, "undo")
        expect(zoe.locator("#price")).to_contain_text("You pay 1")
        assert rival.sync() == ""
        assert party.table.step == step
    tap(zoe, "done")
    expect(zoe.locator("#prompt")).to_contain_text("Michał may transfer")
    view = party.get()["view"]
    assert (view["cellar"]["medoc"], view["cellar"]["cidre"]) == ([1, 0, 0], [0, 0, 1])
    assert view["players"][A]["transfers"] == 6


def test_serving_previews_every_table_and_splits_then_the_hats_glow(begin_at, visit):
    waiting = {"champagne": "A", "cidre": "A"}
    party = begin_at(position("serve", cellar=CHEESE | waiting, room=ROOM))
    zoe = seated(visit, party, A)
    expect(zoe.locator(".dinner-table .tag")).to_have_text(["6×5=30", "6×4=24", "6×4=24", "6×3=18"])
    expect(zoe.locator("#dock")).to_contain_text("You have an order waiting: no room in Desserts.")
    expect(zoe.locator(".vault").last).to_contain_text("no room")
    tap(zoe, "table-4-4")
    expect(zoe.locator("#table-4-4 .coming")).to_have_count(2)
    expect(zoe.locator("#serve")).to_have_text("Serve for 18")
    tap(zoe, "table-4-1")
    expect(zoe.locator("#table-4-4 .coming")).to_have_count(1)
    zoe.get_by_role("button", name="Serve for 24").click()
    expect(zoe.locator("button.chef-stop")).to_have_count(4)
    assert [table["bottles"][A] for table in party.get()["view"]["tables"][3]] == [1, 2, 2, 1]


def test_rivals_see_the_bottles_fly_to_their_tables(begin_at, visit):
    party = begin_at(position("serve", cellar=CHEESE))
    rival = seated(visit, party, B, reduced_motion="no-preference")
    rival.evaluate(COUNT_FLIGHTS)
    party.act(A, "serve", column=4, rows=[1, 2])
    expect(rival.locator("#news")).to_contain_text("Zoë serves Cheese: 2 × 1 = 2 points.")
    eventually(lambda: rival.evaluate("flights") == 2)


def test_the_points_beside_the_last_column_stay_in_sight_under_a_hint(begin_at, visit):
    party = begin_at(position("serve", cellar=dict.fromkeys(WINES_OF[5], "A")))
    party.command(A, ChangeSettings({"hints": True}))
    zoe = seated(visit, party, A, size=(820, 1180))
    zoe.click("#hint")
    expect(zoe.locator("#board [data-lit]")).to_be_visible()
    expect(zoe.locator("#table-5-1 .tag")).to_be_visible()
    assert_fits(zoe)


def test_blocking_a_table_asks_once_more(begin_at, visit):
    party = begin_at(position("serve", cellar=CHEESE))
    zoe = seated(visit, party, A)
    for answer, kept in (("Keep it", True), ("Block this table", False)):
        tap(zoe, "block", "table-2-3")
        expect(zoe.locator("#question")).to_contain_text("Block Fish, row 3, for the rest of the game?")
        zoe.get_by_role("button", name=answer).click()
        expect(zoe.locator("#prompt")).to_contain_text("Serve Cheese.")
        assert party.get()["view"]["players"][A]["cognac"] is kept


@pytest.mark.parametrize(("locale", "size"), [("de", (360, 630)), ("pl", (640, 330)), ("fr", LAPTOP)])
def test_every_step_is_accessible_and_fits(begin_at, visit, locale, size):
    def check(shown):
        expect(page.locator(shown).first).to_be_visible()
        for notice in page.locator("#notice:not(:empty)").all():  # of a choice that the test left half made
            notice.click()
        assert_fits(page)
        assert party.table.status != "playing" or sizes.faults(page) == []
        assert_accessible(page)

    cellar = {"pomerol": "AABCD", "medoc": "B", "champagne": "ABCD", "cidre": "A"}
    room = ROOM.replace("BBB", "BBBB").replace("CCC", "CCCD")
    party = begin_at(
        position("bid", seats=4, turn=None, round=10, cellar=cellar, room=room), names=LONG_NAMES
    )
    page = seated(visit, party, A, locale=locale, size=size)
    party.act(A, "bid", tiles=["champagne", "medoc"], jokers=7)
    expect(page.locator(".in-bid")).to_have_count(2)
    tap(page, "joker-less")
    check("#undo")
    for seat in (B, C, D):
        party.act(seat, "bid", tiles=["cidre", "medoc"], jokers=-seat)
    tap(page, "lot-1")
    check(".wine-tile.picked")
    party.act(A, "take", tiles=["champagne", "medoc"])
    check(".onlooking")
    for seat in (B, C):
        party.act(seat, "take", tiles=["cidre", "medoc"])
    check("#bottle-pomerol-1")
    tap(page, "bottle-pomerol-1")
    check(".wine-bin.picked")
    party.act(A, "done")
    party.act(B, "transfer", owner=A, source="cidre", target="saumur")
    for seat in (B, C, D):
        party.act(seat, "done")
    expect(page.locator(".against-you")).to_be_in_viewport(ratio=0.95)
    tap(page, "table-3-1")
    check(".equation")
    tap(page, "serve")
    check("button.chef-stop")
    tap(page, "block", "table-1-1")
    check("#block-it:enabled")
    party.play_until()
    check(".score-chart")
