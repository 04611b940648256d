from functools import cache

from engine.da_luigi import GAME, aids
from engine.da_luigi.actions import Buy, Push, SeatGuest, Swap, Welcome
from engine.da_luigi.cards import CARDS
from engine.da_luigi.outlook import Seating, Shove, stall_points
from engine.da_luigi.recap import Departures, Newcomer, Purchase, Reception
from tests.engine.da_luigi.positions import legal, outcome, play, restaurant, seen, selling, table
from tests.engine.da_luigi.random_games import random_states


def guests(text):
    return restaurant(text).guests


def test_a_stall_shows_the_most_that_it_can_cash_in():
    state = table("60:g70(wine) 30:g31(wine salad) 20:g02(salad)", stalls=selling("wine salad"))
    assert stall_points(seen(state)) == {(1, 1): 0, (2, 1): 4, (2, 2): 0, (3, 1): 0, (4, 1): 0}


def test_a_stall_brings_nothing_from_a_guest_whom_its_clocks_push_out():
    points = stall_points(seen(table("20:g11(water)")))
    assert [points[row, 1] for row in (1, 2, 3, 4)] == [2, 2, 0, 0]


def test_a_stall_counts_swaps_in_the_full_edition():
    own = "60:g71(pizza) | store wine wine wine"
    assert stall_points(seen(table(own)))[1, 1] == 0
    assert stall_points(seen(table(own, edition="full")))[1, 1] == 2


def test_stall_points_are_the_best_of_all_ways_to_play_the_turn():
    @cache
    def most(state, action):
        tried = GAME.rehearse(state, state.turn, action)
        if tried.complete or tried.state.phase == "discard":
            return tried.state.restaurants[state.turn].points
        return max(most(tried.state, step) for step in legal(tried.state))

    earning = 0
    for state in random_states(4):
        own = state.restaurants[state.turn]
        if state.phase == "turn" and own.guests and len(own.store) < 4:
            buys = [action for action in legal(state) if isinstance(action, Buy)]
            best = {(buy.row, buy.stall): most(state, buy) - own.points for buy in buys}
            assert stall_points(seen(state)) == best
            earning += any(best.values())
    assert earning > 20


def test_each_push_shows_where_the_guest_goes_and_who_walks_out():
    (leaving,) = guests("10:D")
    assert aids.pushes(seen(table("60:A 50:B 20:C 10:D"))) == {
        60: Shove(to=50, walks_out=None),
        50: Shove(to=40, walks_out=None),
        20: Shove(to=10, walks_out=leaving),
        10: Shove(to=None, walks_out=leaving),
    }


def test_each_restaurant_with_a_share_shows_what_the_arriving_guest_would_do():
    state = table("40:A | store wine", "30:B 20:C 10:D", "30:E | store water wine", pile="g29 g70")
    assert aids.seatings(seen(state)) == {}
    assert aids.seatings(seen(play(state, Welcome()))) == {
        0: Seating(30, moved=(), walks_out=None, served_at_once=False),
        1: Seating(30, guests("30:B 20:C"), guests("10:D")[0], served_at_once=False),
        2: Seating(30, guests("30:E"), None, served_at_once=True),
    }


def test_a_seating_does_not_tell_what_a_special_would_draw():
    state = play(table("", pile="g55 g70", bag="wine", edition="full"), Welcome())
    assert aids.seatings(seen(state))[0] == Seating(50, (), None, served_at_once=False)


def test_specials_show_in_the_full_edition_only():
    for edition, special in (("full", "friend"), ("basic", None)):
        assert (
            aids.corner(seen(play(table("", pile="g40 g70", edition=edition), Welcome()))).special == special
        )


def test_a_welcome_brings_no_more_than_the_pile_holds():
    assert aids.corner(seen(table("", "", "")), may_welcome=True).welcome == 4
    assert aids.corner(seen(table("", "", "", pile="g70 g71")), may_welcome=True).welcome == 2


def test_no_stall_is_offered_without_a_guest_or_once_one_is_bought():
    state = table("60:A 20:g11(water)")
    assert aids.offers(seen(state))[1] == (2, 2, 0)
    assert aids.offers(seen(play(state, Buy(2, 1)))) is None
    assert aids.offers(seen(table(""))) is None


def test_a_recap_tells_whole_turns_and_the_latest_first():
    state = table("40:g11(water) 10:A", "", pile="g70 g71 g11 g72")
    events = outcome(state, Buy(2, 1), Push(10), Welcome(), SeatGuest(1), SeatGuest(1)).events
    served_at_once = Newcomer(CARDS["g11"], 0, departures=Departures(served=1))
    welcome = Reception(1, (Newcomer(CARDS["g70"], 1), Newcomer(CARDS["g71"], 1), served_at_once))
    purchase = Purchase(0, ("water", "water"), 1, departures=Departures(served=1, walked_out=1))
    assert aids.recap(events, 4) == (welcome, purchase)
    assert aids.recap(events, 1) == aids.recap(events[1:], 4) == (welcome,)


def test_each_newcomer_is_told_with_their_special_and_with_whom_they_push_out():
    state = table("", "10:A", "", pile="g09 g40 g41 g70 g71", bag="salad salad", edition="full")
    assert aids.newcomers(outcome(state, Welcome(), SeatGuest(1), SeatGuest(2)).events)[:3] == (
        Newcomer(CARDS["g09"], 1, "cubes", ("salad", "salad"), Departures(walked_out=1)),
        Newcomer(CARDS["g40"], 2, "friend"),
        Newcomer(CARDS["g41"], 2, "lemon"),
    )


def test_a_recap_tells_of_swaps():
    state = table("60:g70(wine) | store dessert dessert", edition="full")
    events = outcome(state, Buy(1, 1), Swap(("dessert", "dessert"), "wine", 60)).events
    assert aids.recap(events, 1) == (Purchase(0, ("water",), 0, ("wine",), Departures(served=1)),)
