from engine.millesime import aids
from engine.millesime.aids import Order
from engine.millesime.restaurant import Score
from engine.values import Onlooker
from tests.engine.millesime.table import A, B, C, new_game, position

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


def test_tiles_that_complete_an_order_with_room_for_those_still_to_take():
    cellar = {"pomerol": "ABC", "champagne": "B"}
    pool = ("medoc", "cidre", "chablis", "beaujolais")
    view = position("draft", turn=B, pool=pool, cellar=cellar, room=ROOM).view(B)
    assert aids.completing(view) == {"medoc": (B, C), "cidre": (), "chablis": (), "beaujolais": ()}
    assert aids.completing(view, "chablis") == {"medoc": (B, C), "cidre": (), "beaujolais": (B,)}
    assert aids.completing(new_game().view(A)) == {}


def test_the_price_of_a_transfer():
    view = position("transfer").view(A)
    assert [aids.transfer_price(view, owner) for owner in (A, B)] == [1, 2]


def test_orders_and_which_of_them_wait():
    cellar = {"pomerol": "AAB", "medoc": "AA", "champagne": "A", "cidre": "A"}
    view = position("serve", cellar=cellar, room=ROOM).view(B)
    assert aids.orders(view, A) == (Order(3, waits=False), Order(3, waits=True), Order(5, waits=True))
    assert aids.orders(view, B) == ()


def test_bottles_by_row_and_by_column():
    view = position("serve", room=ROOM).view(C)
    assert [aids.in_row(view, A, row) for row in aids.ROWS] == [3, 1, 2, 0]
    assert [aids.in_column(view, A, column) for column in aids.COLUMNS] == [2, 0, 4, 0, 0]


def test_what_an_order_would_score_on_a_pair_of_rows():
    view = position("serve", room=ROOM).view(A)
    assert aids.serving(view, 1, (1, 1)) == Score(in_column=4, in_row=5, points=20)
    assert aids.serving(view, 1, (4, 1)) == Score(in_column=4, in_row=4, points=16)
    assert aids.serving(view, 3, (2, 2)) == Score(in_column=6, in_row=3, points=18)
    assert aids.serving(view, 3, (1, 2)) is None


def test_pages_can_key_a_cache_on_a_view():
    assert len({new_game().view(A), new_game().view(A), new_game().view(B)}) == 2
