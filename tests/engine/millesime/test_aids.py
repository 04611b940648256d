from engine.millesime import aids
from engine.millesime.actions import Bid
from engine.millesime.aids import Serving
from engine.millesime.components import FULL_HAND, hand_without
from engine.millesime.restaurant import Score
from engine.millesime.state import Offer
from engine.values import Onlooker
from tests.engine.millesime.table import A, B, C, new_game, play, position

# Meat has room for one more order, and Desserts for none.
ROOM = """
    A  .  AAB  .  BBB
    .  .  A    .  CCC
    A  .  ABB  B  #
    .  .  #    B  BC
"""


def test_a_bids_total_as_it_is_put_together():
    assert aids.bid_total([]) == 0
    assert aids.bid_total(["medoc"]) == 4
    assert aids.bid_total(["medoc", "cidre"], -3) == -1


def test_on_a_tie_you_beat_those_who_went_before_you():
    match = new_game(first=C)
    beaten = [aids.beaten_on_a_tie(match.view(viewer)) for viewer in (A, B, C, Onlooker.SPECTATOR)]
    assert beaten == [(C,), (C, A), (), ()]


def test_only_taps_on_what_is_offered_count():
    assert aids.tapped(["2", "x", "9", "-1"], range(-2, 3), most=2) == (2, -1)
    assert aids.tapped(["2", "-1"], range(-2, 3)) == (-1,)


def test_twin_tiles_are_told_apart():
    hand = hand_without(FULL_HAND, ["sancerre", "sauternes", "sauternes"])
    assert aids.copies(hand)[:3] == [("sancerre", 0), ("saumur", 0), ("saumur", 1)]


def test_standings_follow_the_order_and_show_totals_only_once_the_bids_are():
    match = play(new_game(2), B, Bid(("medoc", "pomerol"), 1))
    assert aids.standings(match.view(B)) == ((A, 0, 7, True, False, None), (B, 0, 7, True, True, None))
    match = play(match, A, Bid(("cidre", "cidre"), 0))
    assert aids.standings(match.view(B)) == ((B, 0, 7, True, False, 11), (A, 0, 7, True, False, 2))


def drafting():
    """A has taken a Médoc and a Sancerre, and it is B's go."""
    bids = [("medoc", "sancerre"), ("cidre", "medoc"), ("beaujolais", "chablis")]
    return position(
        "draft",
        turn=B,
        pool=("cidre", "medoc", "beaujolais", "chablis"),
        cellar={"pomerol": "ABC", "champagne": "B"},
        room=ROOM,
        players={seat: {"bid": Offer(tiles, 0)} for seat, tiles in enumerate(bids)},
    ).view(B)


def test_tiles_keep_their_places_as_others_are_taken():
    assert aids.untaken(drafting()) == {2: "cidre", 3: "medoc", 4: "beaujolais", 5: "chablis"}
    assert aids.tiles_at(drafting(), (5, 2)) == ("chablis", "cidre")


def test_tiles_that_complete_an_order_with_room_for_those_still_to_take():
    def marked(*picked):
        lots = (lot for _, _, lots in aids.pool_of(drafting(), picked) for lot in lots)
        return {lot.place: lot.completes for lot in lots if lot.completes}

    assert marked() == {3: (B, C)}
    assert marked(5) == {3: (B, C), 4: (B,)}


def test_the_orders_that_a_take_or_a_transfer_makes():
    assert aids.orders_by_taking(drafting(), B, ("medoc", "cidre")) == 1
    view = position("transfer", cellar={"pomerol": "AAB", "medoc": "B"}, room=ROOM).view(A)
    assert aids.orders_by_transfer(view, A, "pomerol", "medoc") == 1
    assert aids.orders_by_transfer(view, B, "pomerol", "cidre") == -1


def test_the_orders_that_wait():
    cellar = {"pomerol": "AB", "medoc": "A", "champagne": "AB", "cidre": "A"}
    assert aids.waiting_orders(position("serve", cellar=cellar, room=ROOM).view(B)) == ((A, 5),)


def test_your_bottles_by_row():
    match = position("serve", room=ROOM)
    assert aids.in_rows(match.view(A)) == (3, 1, 2, 0)
    assert aids.in_rows(match.view(Onlooker.SPECTATOR)) == ()


def test_the_first_table_takes_both_bottles_and_a_second_splits_them():
    view = position("serve", cellar={"sancerre": "A", "sauternes": "A"}, room=ROOM).view(A)
    assert aids.servings(view, A)[1, 1] == Serving(1, (1, 1), Score(4, 5, 20))
    assert aids.servings(view, A, [(1, 1)])[1, 1].rows == (1, 1)
    assert aids.servings(view, A, [(1, 1)])[1, 4] == Serving(1, (1, 4), Score(4, 4, 16))
    assert aids.servings(view, A, [(1, 1), (1, 4)])[1, 2].rows == (2, 4)


def test_a_table_with_one_place_takes_one_bottle_and_shows_the_best_to_come():
    room = "AB . . . . \n BB . . . . \n CCC . . . . \n # . . . ."
    view = position("serve", cellar={"sancerre": "A", "sauternes": "A"}, room=room).view(A)
    assert aids.servings(view, A) == {(1, row): Serving(1, (row,), Score(3, 2, 6)) for row in (1, 2)}


def test_what_the_next_order_scores_by_the_chefs_row():
    cellar = {"sancerre": "B", "sauternes": "B"}
    assert aids.next_order(position("chef", cellar=cellar, room=ROOM).view(A), A) == (B, (12, 4, 10, 8))
    assert aids.next_order(position("chef", room=ROOM).view(A), A) == (None, ())


def test_pages_can_key_a_cache_on_a_view():
    assert len({new_game().view(A), new_game().view(A), new_game().view(B)}) == 2
