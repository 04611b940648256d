from msgspec.structs import replace

from engine.da_luigi.actions import Buy, Discard, Push, SeatGuest, Welcome
from engine.da_luigi.events import (
    CashedIn,
    CubeDrawn,
    Pushed,
    Seated,
    Served,
    SpecialUsed,
    TurnBegan,
    TurnedUp,
    WelcomeBegan,
)
from engine.da_luigi.state import Welcomed
from tests.engine.da_luigi.positions import legal, mine, outcome, play, refusal, restaurant, table


def arrives(card, at, **fields):
    """The restaurant `at`, once `card` has been seated there in the full edition."""
    return mine(table(at, pile=f"{card} g70 g71 g72", edition="full", **fields), Welcome(), SeatGuest(0))


def test_l14_guests_come_one_at_a_time_two_for_you_and_one_for_each_rival():
    state = play(table("", "", "", pile="g70 g56 g42 g26 g11"), Welcome())
    assert (state.arriving, state.shares, len(state.pile)) == ("g70", (2, 1, 1), 4)
    state = play(state, SeatGuest(2))
    assert (state.arriving, state.shares, state.welcomed) == ("g56", (2, 1, 0), (Welcomed("g70", 2),))
    assert legal(state) == {SeatGuest(0), SeatGuest(1)}
    assert refusal(state, SeatGuest(2)) == refusal(state, SeatGuest(3)) == "no_share"


def test_l14_a_card_that_only_one_restaurant_can_take_goes_there_by_itself():
    state = play(table("", "", pile="g70 g56 g42 g26"), Welcome(), SeatGuest(1))
    assert state.restaurants == (restaurant("50:g56 40:g42"), restaurant("60:g70", 1))
    assert state.welcomed == (Welcomed("g70", 1), Welcomed("g56", 0), Welcomed("g42", 0))
    assert (state.turn, state.pile, state.arriving, state.shares) == (1, ("g26",), None, None)
    assert play(state, Welcome()).welcomed == ()


def test_l14_the_welcome_ends_where_the_pile_does():
    state = play(table("", "", "", pile="g70 g56"), Welcome(), SeatGuest(1), SeatGuest(2))
    assert state.restaurants == (restaurant(""), restaurant("60:g70", 1), restaurant("50:g56", 2))
    assert (state.phase, state.turn) == ("turn", 1)


def test_l15_a_guest_takes_their_own_place_and_pushes_whoever_sits_there():
    assert arrives("g26", at="40:A 20:B") == restaurant("40:A 30:g26 20:B")
    assert arrives("g26", at="40:A 30:B 20:C 10:D") == restaurant("40:A 30:g26 20:B 10:C | lemons 1 | left D")


def test_l16_the_newcomer_is_served_from_store_at_once_in_a_rivals_restaurant_too():
    state = table("| store salad", "| store wine wine", pile="g70 g42 g56 g26")
    assert play(state, Welcome(), SeatGuest(1)).restaurants == (
        restaurant("50:g56(salad) 40:g42([salad] pasta)"),
        restaurant("| store wine | served g70", 1),
    )


def test_l19_the_basic_edition_ignores_specials():
    state = play(table("", "", pile="g41 g40 g23 g70"), Welcome(), SeatGuest(1))
    assert state.restaurants == (restaurant("40:g40 20:g23"), restaurant("40:g41", 1))


def test_l19_a_drawn_cube_goes_to_the_guest_nearest_the_exit_who_wants_it_else_to_the_store():
    assert arrives("g55", at="30:g31(wine salad)", bag="wine") == restaurant(
        "50:g55(wine) 30:g31([wine] salad)"
    )
    assert arrives("g55", at="", bag="pizza") == restaurant("50:g55(wine) | store pizza")
    assert arrives("g18", at="", bag="pasta water") == restaurant("20:g18(wine [pasta] pasta) | store water")


def test_l19_the_special_comes_after_the_push_and_before_the_store():
    assert arrives("g01", at="10:g26(pizza)", bag="pizza") == restaurant("| served g01 | lemons 1 | left g26")
    state = table("| store wine", pile="g55 g70 g71", bag="wine", edition="full")
    assert outcome(state, Welcome(), SeatGuest(0)).events[3:7] == (
        SpecialUsed(0, "g55", "cube"),
        CubeDrawn(0, "wine"),
        Served(0, "g55", 50, "wine"),
        CashedIn(0, ("wine",), "g55", 50),
    )


def test_l19_no_cube_comes_when_there_is_none():
    state = replace(table("", pile="g55 g70 g71", edition="full"), bag=())
    assert mine(state, Welcome(), SeatGuest(0)) == restaurant("50:g55(wine)")


def test_l19_bouquets_and_lemons_cancel_each_other_from_any_source():
    assert arrives("g46", at="") == restaurant("40:g46 | bouquets 1")
    assert arrives("g41", at="") == restaurant("40:g41 | lemons 1")
    assert arrives("g46", at="| lemons 2") == restaurant("40:g46 | lemons 1")
    assert arrives("g41", at="| bouquets 1") == restaurant("40:g41")
    pushed_out = mine(table("10:A | bouquets 1", edition="full"), Buy(2, 1), Push(10))
    assert pushed_out == restaurant("| store water water | left A")


def test_l19_a_friend_comes_beyond_the_shares_and_brings_their_own_special():
    state = table("", "", "", pile="g73 g44 g60 g70 g71", edition="full")
    state = play(state, Welcome(), SeatGuest(1))
    assert state.restaurants[1] == restaurant("60:g73 50:g60 40:g44 | lemons 1", 1)
    assert (state.arriving, state.shares) == ("g70", (2, 0, 1))


def test_l19_a_friend_comes_once_the_first_guest_is_served_and_not_from_an_empty_pile():
    state = table("| store salad", pile="g40 g42 g70", edition="full")
    assert mine(state, Welcome(), SeatGuest(0)) == restaurant("40:g42(salad pasta) | served g40")
    assert mine(table("", pile="g40", edition="full"), Welcome(), SeatGuest(0)) == restaurant("40:g40")


def test_l21_a_store_is_cut_to_ten_after_its_owners_welcome_and_not_after_a_rivals():
    ten = "| store" + " pasta" * 10
    state = table(ten, ten, pile="g55 g01 g70 g71", bag="water water", edition="full")
    state = play(state, Welcome(), SeatGuest(1))
    assert (state.phase, state.shares) == ("discard", None)
    state = play(state, Discard("pasta"))
    assert (state.turn, [len(each.store) for each in state.restaurants]) == (1, [10, 11])


def test_the_events_tell_a_welcome():
    state = table("", "", pile="g70 g44 g42 g56 g26", edition="full")
    assert outcome(state, Welcome(), SeatGuest(1)).events == (
        WelcomeBegan(0),
        TurnedUp(0, "g70"),
        Seated(1, "g70", 60, by=0, how="chosen"),
        TurnedUp(0, "g44"),
        Seated(0, "g44", 40, by=0, how="automatic"),
        SpecialUsed(0, "g44", "friend"),
        TurnedUp(0, "g42"),
        Seated(0, "g42", 40, by=0, how="friend"),
        Pushed(0, "g44", 40, to=30),
        TurnedUp(0, "g56"),
        Seated(0, "g56", 50, by=0, how="automatic"),
        TurnBegan(1),
    )
