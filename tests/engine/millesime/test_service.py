"""Transfers, orders, the chef, the black bottle and the end: M7 to M15."""

from engine.millesime import GAME
from engine.millesime.actions import Chef, Cognac, Done, Serve, Transfer
from engine.millesime.events import Blocked, ChefPlaced, OrderWaits, Passed, RoundBegan, Served, Transferred
from engine.millesime.state import Offer
from engine.values import Result
from tests.engine.millesime.table import A, B, C, bottles, go, play, position, refusal, restaurant

MEAT, CHEESE = 3, 4
MEAT_ORDER = {"pomerol": "A", "medoc": "A"}
SPENT = {"transfers": 0, "cognac": False}
TWO_PLACES_FOR_MEAT = """
    .  .  BBC  .  .
    .  .  BC   .  .
    .  .  #    .  .
    .  .  CC   .  .
"""


def test_m7_a_bottle_of_your_own_costs_one_and_a_rivals_two():
    match = position("transfer", cellar={"cidre": "AB"})
    match = play(match, A, Transfer(A, "cidre", "medoc"), Transfer(B, "cidre", "saumur"))
    assert match.events == (Transferred(A, A, "cidre", "medoc", 1), Transferred(A, B, "cidre", "saumur", 2))
    cellar = match.state.cellar
    assert (cellar["cidre"], cellar["medoc"], cellar["saumur"]) == (bottles(""), bottles("A"), bottles("B"))
    assert (match.state.players[A].transfers, go(match)) == (4, ("transfer", A))


def test_m7_a_move_needs_a_bottle_another_wine_and_its_price():
    match = position("transfer", cellar={"cidre": "AB"}, players={A: {"transfers": 1}})
    assert refusal(match, A, Transfer(C, "cidre", "medoc")) == "no_such_bottle"
    assert refusal(match, A, Transfer(3, "cidre", "medoc")) == "no_such_bottle"
    assert refusal(match, A, Transfer(A, "cidre", "cidre")) == "same_wine"
    assert refusal(match, A, Transfer(B, "cidre", "medoc")) == "too_few_transfers"


def test_m7_done_passes_the_go_and_skips_who_can_do_nothing():
    match = play(position("transfer", cellar={"cidre": "ABC"}, players={B: SPENT}), A, Done())
    assert (match.events, go(match)) == ((Passed(A),), ("transfer", C))


def test_m7_a_go_ends_by_itself_unless_the_black_bottle_is_left():
    def after_the_last_joker(cognac):
        match = position("transfer", cellar={"cidre": "A"}, players={A: {"transfers": 1, "cognac": cognac}})
        return go(play(match, A, Transfer(A, "cidre", "medoc")))

    assert after_the_last_joker(cognac=False) == ("transfer", B)
    assert after_the_last_joker(cognac=True) == ("transfer", A)


def test_m8_both_wines_of_a_column_are_an_order_that_must_be_served():
    match = play(position("transfer", turn=C, cellar=MEAT_ORDER | {"chablis": "AA"}), C, Done())
    assert go(match) == ("serve", A)
    assert refusal(match, A, Done()) == "wrong_phase"
    assert refusal(match, A, Serve(CHEESE, (1, 1))) == "no_order"


def test_m9_each_serves_all_their_orders_in_the_sequence_they_choose():
    cellar = {"pomerol": "AC", "medoc": "AC", "beaujolais": "A", "chablis": "AB"}
    match = play(position("serve", cellar=cellar), A, Serve(CHEESE, (1, 1)), Chef(1))
    assert go(match) == ("serve", A)
    # B has the black bottle, but no order.
    assert go(play(match, A, Serve(MEAT, (1, 1)), Chef(1))) == ("serve", C)


def test_m7_m9_transfers_and_orders_follow_the_bids_and_not_the_seats():
    match = position("transfer", turn=C, order=(C, B, A), cellar={"pomerol": "ABC", "medoc": "ABC"})
    for seat in C, B, A:
        assert go(match) == ("transfer", seat)
        match = play(match, seat, Done())
    for row, seat in enumerate((C, B, A), start=1):
        assert go(match) == ("serve", seat)
        match = play(match, seat, Serve(MEAT, (row, row)), Chef(1))


def test_m10_the_bottles_go_to_one_table_of_the_column_or_to_two():
    match = position("serve", cellar={"pomerol": "AA", "medoc": "AA"})
    match = play(match, A, Serve(MEAT, (1, 1)), Chef(1), Serve(MEAT, (4, 2)))
    assert match.state.cellar["pomerol"] == match.state.cellar["medoc"] == bottles("")
    assert match.state.tables == restaurant("""
        .  .  AA  .  .
        .  .  A   .  .
        .  .  .   .  .
        .  .  A   .  .
    """)


def test_m10_a_table_takes_no_more_than_it_has_places():
    match = position("serve", cellar=MEAT_ORDER, room=TWO_PLACES_FOR_MEAT)
    assert refusal(match, A, Serve(MEAT, (1, 2))) == "table_full"
    assert refusal(match, A, Serve(MEAT, (2, 2))) == "table_full"
    assert refusal(match, A, Serve(MEAT, (2, 3))) == "table_blocked"
    assert [action for action in GAME.legal(match.view(A)) if action.type == "serve"] == [Serve(MEAT, (2, 4))]


def test_m11_six_in_cheese_times_three_in_the_chefs_row_is_18():
    room = """
        .  .  .  AA  .
        A  B  A  B   .
        A  .  A  AA  .
        .  B  .  B   .
    """
    match = position("serve", cellar={"beaujolais": "A", "chablis": "A"}, room=room, chef=2)
    match = play(match, A, Serve(CHEESE, (2, 4)))
    assert match.events == (Served(A, CHEESE, (2, 4), in_column=6, in_row=3, points=18),)
    assert match.state.scores == (18, 0, 0)


def test_m11_no_bottle_in_the_chefs_row_scores_nothing():
    assert play(position("serve", cellar=MEAT_ORDER), A, Serve(MEAT, (2, 3))).state.scores == (0, 0, 0)


def test_m12_the_chef_may_move_after_an_order_and_only_then():
    match = position("serve", cellar=MEAT_ORDER)
    assert refusal(match, A, Chef(3)) == "wrong_phase"
    served = play(match, A, Serve(MEAT, (1, 1)))
    moved, left = play(served, A, Chef(3)), play(served, A, Chef(1))
    assert (moved.state.chef, moved.events[1]) == (3, ChefPlaced(A, 3, moved=True))
    assert (left.state.chef, left.events[1]) == (1, ChefPlaced(A, 1, moved=False))


def test_m13_an_order_without_room_waits_in_the_cellar():
    match = position("serve", cellar={"pomerol": "AB", "medoc": "AB"}, room=TWO_PLACES_FOR_MEAT)
    match = play(match, A, Serve(MEAT, (2, 4)), Chef(1))
    assert match.events[2:] == (OrderWaits(B, MEAT), RoundBegan(2))
    assert match.state.cellar["pomerol"] == match.state.cellar["medoc"] == bottles("B")


def test_m13_a_waiting_order_cannot_be_served_but_its_bottles_can_be_transferred():
    cellar = MEAT_ORDER | {"beaujolais": "A", "chablis": "A"}
    room = TWO_PLACES_FOR_MEAT.replace("CC", "CCB")
    assert refusal(position("serve", cellar=cellar, room=room), A, Serve(MEAT, (2, 2))) == "no_room"
    moved = play(position("transfer", cellar=cellar, room=room), A, Transfer(A, "medoc", "cidre"))
    assert moved.state.cellar["cidre"] == bottles("A")


def test_a_new_round_clears_the_bids_and_notes_the_scores():
    bid = {"bid": Offer(("cidre", "cidre"), 0)}
    match = position("serve", cellar=MEAT_ORDER, players={A: bid, B: bid, C: bid}, totals=(2, 2, 2))
    match = play(match, A, Serve(MEAT, (1, 1)), Chef(1))
    view = match.view(A)
    assert (view.phase, view.round, view.turn, view.totals, view.history) == (
        "bid",
        2,
        None,
        (),
        ((4, 0, 0),),
    )
    assert {(player.bid, player.has_bid) for player in view.players} == {(None, False)}
    assert match.waiting_for == (A, B, C)


def test_m14_after_round_ten_the_most_points_win_and_equal_scores_share():
    players = {A: {"score": 46}, B: {"score": 49}, C: {"score": 50}}
    match = position("serve", round=10, cellar=MEAT_ORDER | {"cidre": "BBB"}, players=players)
    match = play(match, A, Serve(MEAT, (1, 1)), Chef(1))
    assert go(match) == ("over", None)
    assert match.result == Result(scores=(50, 49, 50), winners=(A, C), places=(1, 3, 1))


def test_m15_the_black_bottle_blocks_one_open_table_once():
    match = position("transfer", cellar={"cidre": "A"}, room=TWO_PLACES_FOR_MEAT)
    assert refusal(match, A, Cognac(MEAT, 1)) == "table_full"
    assert refusal(match, A, Cognac(MEAT, 3)) == "table_blocked"
    assert refusal(match, B, Cognac(MEAT, 2)) == "not_your_turn"
    assert refusal(position("draft"), A, Cognac(MEAT, 2)) == "wrong_phase"
    match = play(match, A, Cognac(MEAT, 2))
    assert match.events == (Blocked(A, MEAT, 2),)
    assert match.state.tables == restaurant(TWO_PLACES_FOR_MEAT.replace(" BC ", " BC# "))
    assert refusal(match, A, Cognac(MEAT, 4)) == "cognac_played"


def test_m15_bottles_on_a_blocked_table_still_count():
    match = position("serve", cellar={"pomerol": "AA", "medoc": "AA"})
    match = play(match, A, Serve(MEAT, (1, 1)), Cognac(MEAT, 1))
    assert go(match) == ("chef", A)
    assert play(match, A, Chef(1), Serve(MEAT, (2, 2))).events[-1].points == 4 * 2


def test_m15_blocking_your_only_order_ends_your_go():
    cellar = MEAT_ORDER | {"beaujolais": "B", "chablis": "B"}
    match = play(position("serve", cellar=cellar, room=TWO_PLACES_FOR_MEAT), A, Cognac(MEAT, 2))
    assert (match.events[-1], go(match)) == (OrderWaits(A, MEAT), ("serve", B))
