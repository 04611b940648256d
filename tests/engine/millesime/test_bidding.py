"""The pieces, the sealed bids and the draft: M1 to M6."""

from itertools import permutations

import msgspec
import pytest

from engine.errors import Malformed
from engine.millesime import GAME
from engine.millesime.actions import Bid, Done, Serve, Take
from engine.millesime.components import FULL_HAND, WINE
from engine.millesime.events import BidsShown, Sealed, Took
from engine.millesime.state import Offer
from engine.values import Onlooker
from tests.engine.millesime.table import A, B, C, D, go, new_game, play, position, refusal

NINE = Bid(("medoc", "pomerol"), 0)
FIVE = Bid(("beaujolais", "chablis"), 0)
TWO = Bid(("cidre", "muscadet"), 0)


def bids(match, *each):
    for seat, bid in enumerate(each):
        match = play(match, seat, bid)
    return match


def test_m1_five_columns_of_two_wines():
    wines = msgspec.to_builtins(GAME.components)["wines"]
    assert [(wine["column"], wine["id"], wine["value"]) for wine in wines] == [
        *((1, "sancerre", 3), (1, "sauternes", 4)),
        *((2, "saumur", 2), (2, "muscadet", 1)),
        *((3, "pomerol", 5), (3, "medoc", 4)),
        *((4, "beaujolais", 2), (4, "chablis", 3)),
        *((5, "champagne", 5), (5, "cidre", 1)),
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_m2_twenty_tables_with_a_place_for_each_player(seats):
    view = new_game(seats).view(A)
    assert [[table.free for table in column] for column in view.tables] == [[seats] * 4] * 5
    assert view.chef == 1


def test_m3_each_wine_twice_seven_of_each_joker_and_the_black_bottle():
    me = new_game().view(A).players[A]
    assert (me.tiles, me.jokers, me.transfers, me.cognac) == (dict.fromkeys(WINE, 2), 7, 7, True)


def test_m4_jokers_count_two_up_or_down_and_are_gone_for_good():
    match = bids(new_game(), Bid(NINE.tiles, 3), Bid(TWO.tiles, -2), FIVE)
    assert match.view(A).totals == (15, -2, 5)
    assert [player.jokers for player in match.state.players] == [4, 5, 7]


def test_m4_only_what_is_behind_the_screen_can_be_bid():
    match = position("bid", turn=None, players={A: {"tiles": FULL_HAND.having("medoc", 1), "jokers": 2}})
    assert refusal(match, A, Bid(("medoc", "medoc"), 0)) == "tile_not_held"
    assert refusal(match, A, Bid(NINE.tiles, -3)) == "too_few_jokers"
    assert play(match, A, Bid(("cidre", "cidre"), -2)).waiting_for == (B, C)


def test_m4_a_bid_can_be_changed_until_the_last_is_in():
    match = bids(play(new_game(), A, Bid(TWO.tiles, 7)), NINE, FIVE, TWO)
    assert match.state.players[A].bid == Offer(NINE.tiles, 0)
    assert (match.state.players[A].jokers, match.state.players[A].tiles["cidre"]) == (7, 2)
    assert refusal(match, A, TWO) == "wrong_phase"
    assert refusal(match, B, TWO) == "not_your_turn"


def test_the_others_learn_only_that_a_bid_is_in():
    one, other = play(new_game(), A, Bid(NINE.tiles, 3)), play(new_game(), A, TWO)
    assert one.events == other.events == (Sealed(A),)
    for viewer in (B, Onlooker.SPECTATOR):
        assert one.view(viewer) == other.view(viewer)
        seen = one.view(viewer).players[A]
        assert (seen.has_bid, seen.bid, seen.tiles, seen.jokers) == (True, None, None, None)
    for viewer in (A, Onlooker.ALL_SEEING):
        seen = one.view(viewer).players[A]
        assert (seen.bid, seen.tiles, seen.jokers) == (Offer(NINE.tiles, 3), FULL_HAND, 7)


def test_a_changed_bid_leaves_no_trace():
    changed = play(bids(new_game(), Bid(NINE.tiles, 3), FIVE), A, TWO)
    assert changed == bids(new_game(), TWO, FIVE)


def test_bids_share_a_step_and_count_in_whatever_order_they_come():
    each = {A: NINE, B: FIVE, C: TWO, D: FIVE}
    for arrival in permutations(each):
        match = new_game(4)
        for seat in arrival:
            assert match.step == 0
            match = play(match, seat, each[seat])
        assert (match.step, match.state.order) == (1, (A, D, B, C))


def test_m5_bids_are_shown_together_and_the_highest_goes_first():
    match = bids(new_game(), TWO, NINE, FIVE)
    offers = (Offer(TWO.tiles, 0), Offer(NINE.tiles, 0), Offer(FIVE.tiles, 0))
    assert match.events[-1] == BidsShown(offers, (2, 9, 5), (B, C, A))
    assert tuple(player.bid for player in match.view(Onlooker.SPECTATOR).players) == offers
    assert go(match) == ("draft", B)


def test_m5_a_tie_goes_to_whoever_went_later():
    assert bids(position("bid", turn=None, order=(C, A, B)), FIVE, FIVE, FIVE).state.order == (B, A, C)


def test_m5_before_the_first_round_the_order_begins_with_the_starting_seat():
    assert new_game(first=B).state.order == (B, C, A)


def test_m6_each_takes_any_two_tiles_and_the_last_two_take_themselves():
    match = play(bids(new_game(), NINE, FIVE, TWO), A, Take(("medoc", "cidre")))
    assert go(match) == ("draft", B)
    match = play(match, B, Take(("chablis", "pomerol")))
    assert match.events[-1] == Took(C, ("beaujolais", "muscadet"), automatic=True)
    assert {wine: bottles for wine, bottles in match.state.cellar.items() if any(bottles)} == {
        **dict.fromkeys(("medoc", "cidre"), (1, 0, 0)),
        **dict.fromkeys(("chablis", "pomerol"), (0, 1, 0)),
        **dict.fromkeys(("beaujolais", "muscadet"), (0, 0, 1)),
    }
    assert (match.state.pool, go(match)) == ((), ("transfer", A))


def test_m6_the_draft_follows_the_bids_and_not_the_seats():
    match = play(bids(new_game(), TWO, FIVE, NINE), C, Take(NINE.tiles))
    assert go(match) == ("draft", B)
    assert go(play(match, B, Take(FIVE.tiles))) == ("transfer", C)


def test_m6_only_tiles_that_were_bid_can_be_taken():
    match = bids(new_game(), NINE, FIVE, FIVE)
    assert refusal(match, A, Take(("medoc", "medoc"))) == "tile_not_in_pool"
    assert refusal(match, A, Take(("medoc", "cidre"))) == "tile_not_in_pool"
    assert refusal(match, A, Done()) == "wrong_phase"
    assert refusal(match, B, Take(NINE.tiles)) == "not_your_turn"
    assert play(match, A, Take(("chablis", "chablis"))).state.cellar["chablis"] == (2, 0, 0)


def test_pairs_are_accepted_in_either_order():
    assert GAME.parse({"type": "bid", "tiles": ["pomerol", "medoc"], "jokers": 0}) == NINE
    assert GAME.parse({"type": "take", "tiles": ["pomerol", "medoc"]}) == Take(NINE.tiles)
    assert GAME.parse({"type": "serve", "column": 1, "rows": [4, 2]}) == Serve(1, (2, 4))


@pytest.mark.parametrize(
    "sent",
    [
        {"type": "bid", "tiles": ["medoc"], "jokers": 0},
        {"type": "bid", "tiles": ["medoc", "cidre"], "jokers": 8},
        {"type": "take", "tiles": ["medoc", "rioja"]},
        {"type": "transfer", "owner": -1, "source": "medoc", "target": "cidre"},
        {"type": "serve", "column": 6, "rows": [1, 1]},
        {"type": "serve", "column": 1, "rows": [0, 1]},
        {"type": "chef", "row": True},
        {"type": "cognac", "column": 1, "row": 5},
    ],
)
def test_nonsense_is_malformed(sent):
    with pytest.raises(Malformed):
        GAME.parse(sent)


def test_the_view_as_json():
    match = bids(new_game(2), Bid(("cidre", "medoc"), -1), TWO)
    seen = msgspec.json.decode(msgspec.json.encode(match.view(B)))
    assert seen == {
        "you": 1,
        "phase": "draft",
        "round": 1,
        "turn": 0,
        "order": [0, 1],
        "pool": ["cidre", "medoc", "cidre", "muscadet"],
        "cellar": {wine: [0, 0] for wine in WINE},
        "tables": [[{"bottles": [0, 0], "blocked": False}] * 4] * 5,
        "chef": 1,
        "players": seen["players"],
        "totals": [3, 2],
        "history": [],
    }
    assert seen["players"][A] == {
        "score": 0,
        "transfers": 7,
        "cognac": True,
        "has_bid": True,
        "bid": {"tiles": ["cidre", "medoc"], "jokers": -1},
        "tiles": None,
        "jokers": None,
        "tiles_played": ["cidre", "medoc"],
        "jokers_played": 1,
    }
    assert seen["players"][B]["tiles"] == dict.fromkeys(WINE, 2) | {"cidre": 1, "muscadet": 1}
