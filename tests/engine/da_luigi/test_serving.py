import pytest
from msgspec.structs import replace

from engine.da_luigi import GAME
from engine.da_luigi.actions import Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.events import (
    BagRefilled,
    Bought,
    CashedIn,
    Discarded,
    Pushed,
    RowRefilled,
    Served,
    Swapped,
    TurnBegan,
    WalkedOut,
)
from engine.da_luigi.strip import push
from engine.errors import IllegalAction
from tests.engine.da_luigi.positions import (
    legal,
    market,
    mine,
    outcome,
    play,
    refusal,
    restaurant,
    selling,
    table,
)

LAST_OF_ROW_1 = """
    -                   | wine | -
    wine wine           | -    | -
    wine wine wine      | -    | -
    wine wine wine wine | -    | -
"""
DESSERTS = ("dessert", "dessert")


def test_l6_a_pushed_guest_pushes_the_next_and_a_gap_ends_the_chain():
    assert push(restaurant("60:A 50:B 30:C"), 60).state == restaurant("50:A 40:B 30:C")
    assert push(restaurant("60:A 50:B 30:C"), 50).state == restaurant("60:A 40:B 30:C")


def test_l7_beyond_ten_a_guest_walks_out_for_a_lemon_and_the_cubes_are_discarded():
    state = play(table("20:A 10:g16([wine] salad)"), Buy(2, 1), Push(20))
    assert state.restaurants[0] == restaurant("10:A | store water water | lemons 1 | left g16")
    assert state.discarded == ("wine",)


def test_l8_with_no_guest_you_must_welcome():
    assert legal(table("")) == {Welcome()}
    assert refusal(table(""), Buy(1, 1)) == "must_welcome"


def test_l9_you_take_a_whole_stall_that_is_not_empty():
    state = play(table("60:A", stalls=selling("wine salad")), Buy(2, 1))
    assert state.restaurants[0] == restaurant("60:A | store wine salad")
    assert state.market[1] == ((), ("water", "water"), ())
    assert refusal(table("60:A"), Buy(2, 3)) == "stall_empty"


def test_l9_only_on_your_turn():
    with pytest.raises(IllegalAction, match="not_your_turn"):
        GAME.apply(table("60:A"), 1, Buy(1, 1))


def test_l10_you_choose_the_guest_anew_for_each_clock():
    state = play(table("60:A 30:B"), Buy(3, 1))
    assert legal(state) == {Push(60), Push(30)}
    assert mine(state, Push(60), Push(30)) == restaurant("50:A 20:B | store water water water")
    assert refusal(state, Push(60), Push(60)) == "no_guest_there"


def test_l10_you_pay_before_you_serve_and_clocks_lapse_with_no_guest_left():
    state = play(table("10:g11(water)"), Buy(4, 1), Push(10))
    assert state.restaurants[0] == restaurant("| store water water water water | lemons 1 | left g11")
    assert (state.phase, state.turn, state.clocks) == ("turn", 1, 0)


def test_l11_wanted_cubes_serve_themselves_and_the_rest_stay_in_store():
    state = table("60:g74(wine salad) 40:g44(wine pizza)", stalls=selling("wine wine pasta"))
    assert mine(state, Buy(3, 1), Push(60), Push(40)) == restaurant(
        "50:g74([wine] salad) 30:g44([wine] pizza) | store pasta"
    )


def test_l11_one_guest_who_wants_more_than_there_is_leaves_no_choice():
    state = play(table("40:g48(wine wine salad)", stalls=selling("wine")), Buy(1, 1))
    assert (state.restaurants[0], state.turn) == (restaurant("40:g48([wine] wine salad)"), 1)


def test_l11_you_choose_only_for_a_good_that_is_too_scarce():
    state = table("60:g74(wine salad) 40:g44(wine pizza) 20:A", stalls=selling("wine salad"))
    state = play(state, Buy(2, 1), Push(20))
    assert legal(state) == {Serve("wine", 60), Serve("wine", 40)}
    assert mine(state, Serve("wine", 40)) == restaurant("60:g74(wine [salad]) 40:g44([wine] pizza) 10:A")
    assert refusal(state, Serve("wine", 10)) == "not_wanted"
    assert refusal(state, Serve("pizza", 40)) == "not_in_store"
    assert refusal(state, Serve("wine", 50)) == "no_guest_there"


def test_l11_the_choice_is_checked_again_after_each_cube():
    state = table("60:g74(wine salad) 40:g48(wine wine salad)", stalls=selling("wine wine"))
    state = play(state, Buy(2, 1), Push(60))
    assert play(state, Serve("wine", 40)).phase == "serve"
    assert mine(state, Serve("wine", 50)) == restaurant("50:g74([wine] salad) 40:g48([wine] wine salad)")


def test_l12_a_guest_who_has_everything_is_cashed_in_even_between_choices():
    state = table("60:g70(wine) 40:g44(wine pizza) 30:g31(wine salad)", stalls=selling("wine wine"))
    state = play(state, Buy(2, 1), Push(60), Serve("wine", 50))
    assert state.restaurants[0] == restaurant("40:g44 30:g31 | store wine | served g70")
    assert (state.phase, state.discarded) == ("serve", ("wine",))


def test_l13_an_empty_row_is_refilled_only_at_the_end_of_the_turn():
    state = table("60:A", stalls=LAST_OF_ROW_1, bag="pizza pasta salad water dessert wine")
    paying = play(state, Buy(2, 1))
    assert paying.market[1] == ((), (), ())
    assert play(paying, Push(60)).market[:2] == market(
        "- | wine | -\n pizza pasta | salad water | dessert wine"
    )


def test_l13_any_turn_ends_with_a_refill_in_rising_order():
    stalls = "- | - | -\n - | - | -\n wine | - | -\n wine | - | -"
    state = table("", stalls=stalls, bag="pizza pasta salad dessert dessert")
    state = play(state, Welcome(), SeatGuest(1))
    assert state.market[0] == (("pizza",), ("pasta",), ("salad",))
    assert state.market[1][0] == DESSERTS


def test_l13_the_discards_go_back_when_a_cube_must_be_drawn_from_an_empty_bag():
    state = replace(table("60:A", stalls=LAST_OF_ROW_1), bag=("pizza",), discarded=("salad",) * 3)
    played = outcome(state, Buy(1, 2))
    assert played.state.market[0] == (("pizza",), ("salad",), ("salad",))
    assert (played.state.bag, played.state.discarded) == (("salad",), ())
    assert BagRefilled(3) in played.events
    assert play(replace(state, bag=("pizza",) * 3), Buy(1, 2)).discarded == ("salad",) * 3


def test_l13_with_no_cubes_left_stalls_stay_short_and_cost_their_usual_clocks():
    state = replace(table("60:A", stalls=LAST_OF_ROW_1), bag=("pizza",) * 3)
    state = play(state, Buy(2, 1), Push(60))
    assert state.market[1] == (("pizza", "pizza"), ("pizza",), ())
    assert play(state, Buy(2, 2)).clocks == 1


def test_l20_two_desserts_or_any_four_cubes_stand_in_for_a_wanted_one():
    state = table("40:g48(wine wine salad) | store dessert dessert pasta pizza pizza", edition="full")
    state = play(state, Buy(1, 1), Swap(DESSERTS, "wine", 40))
    assert state.restaurants[0] == restaurant("40:g48({wine} wine salad) | store pasta pizza pizza water")
    four = ("pasta", "pizza", "pizza", "water")
    assert legal(state) == {Swap(four, "wine", 40), Swap(four, "salad", 40), Done()}
    assert play(state, Done()).turn == 1
    assert play(state, Swap(four, "salad", 40)).turn == 1
    assert mine(state, Swap(four[::-1], "salad", 40)) == restaurant("40:g48({wine} wine {salad})")


def test_l20_a_stand_in_takes_no_cube_and_leaves_none():
    state = table("40:g44([wine] pizza) | store dessert dessert", edition="full")
    after = play(state, Buy(1, 1), Swap(DESSERTS, "pizza", 40))
    assert after.restaurants[0] == restaurant("| store water | served g44")
    assert (after.bag, after.discarded) == (state.bag, (*DESSERTS, "wine"))


def test_l20_refusals():
    state = play(table("40:g44(wine pizza) | store dessert dessert water", edition="full"), Buy(1, 1))
    assert refusal(state, Swap(("water", "water"), "wine", 40)) == "wrong_price"
    assert refusal(state, Swap(("water",) * 4, "wine", 40)) == "not_in_store"
    assert refusal(state, Swap(DESSERTS, "salad", 40)) == "not_wanted"


def test_l21_you_discard_down_to_ten_before_the_refill():
    state = table("60:A | store" + " water" * 11, stalls=LAST_OF_ROW_1, edition="full")
    state = play(state, Buy(1, 2), Done())
    assert legal(state) == {Discard("water"), Discard("wine")}
    assert refusal(state, Discard("salad")) == "not_in_store"
    state = play(state, Discard("water"))
    assert (state.phase, state.market[0]) == ("discard", ((), (), ()))
    state = play(state, Discard("wine"))
    assert (state.turn, state.restaurants[0].store) == (1, ("water",) * 10)
    assert all(state.market[0])


def test_l20_l21_the_basic_edition_has_no_swaps_and_no_limit():
    state = play(table("60:A | store" + " water" * 11), Buy(1, 1))
    assert (state.turn, len(state.restaurants[0].store)) == (1, 12)


def test_the_events_tell_a_serve_turn():
    state = table("20:g16([wine] salad) 10:g06([water] pizza)", stalls=LAST_OF_ROW_1.replace("wine", "salad"))
    played = outcome(state, Buy(2, 1), Push(20))
    assert played.events == (
        Bought(0, row=2, stall=1, cubes=("salad", "salad"), clocks=1),
        Pushed(0, "g16", 20, to=10),
        WalkedOut(0, ("water",), "g06"),
        Served(0, "g16", 10, "salad"),
        CashedIn(0, ("salad", "wine"), "g16", 10),
        RowRefilled(2, played.state.market[1]),
        TurnBegan(1),
    )


def test_the_events_tell_swaps_and_discards():
    state = table("40:g44(wine pizza) | store dessert dessert" + " pasta" * 10, edition="full")
    assert outcome(state, Buy(1, 1), Swap(DESSERTS, "wine", 40), Done(), Discard("water")).events[1:-1] == (
        Swapped(0, DESSERTS, "g44", 40, "wine"),
        Discarded(0, ("water",)),
    )
