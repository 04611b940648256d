import pytest

from engine.chance import Chance
from engine.da_luigi import GAME
from engine.da_luigi.actions import Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.events import RowRefilled, TurnBegan
from engine.da_luigi.plan import plan
from engine.draft import preview
from engine.errors import IllegalAction
from engine.match import Match, Setup
from tests.engine.da_luigi.positions import outcome, play, seen, selling, table
from tests.engine.da_luigi.random_games import random_states

DESSERTS = ("dessert", "dessert")


def test_a_preview_stops_short_of_the_refill_and_of_the_next_turn():
    state, draft = table("60:A"), (Buy(3, 1), Push(60), Push(50))
    tried = preview(GAME, seen(state), 0, draft)
    assert tried.complete
    assert (tried.view.market[2], tried.view.bag, tried.view.turn) == (((), (), ()), len(state.bag), 0)
    after = outcome(state, *draft)
    assert after.events == (*tried.events, RowRefilled(3, after.state.market[2]), TurnBegan(1))


def test_a_preview_of_the_very_last_turn_keeps_the_rivals_points_hidden():
    state = table("60:A", "| served g02", pile="", last_turns=1)
    assert preview(GAME, seen(state), 0, [Buy(1, 1)]).view.restaurants[1].points is None


@pytest.mark.parametrize(
    ("draft", "code"),
    [
        ([Welcome(), SeatGuest(0)], "not_in_a_draft"),
        ([Buy(2, 1), SeatGuest(0)], "not_in_a_draft"),
        ([Buy(2, 1), Push(50)], "no_guest_there"),
        ([Buy(1, 1), Buy(1, 2)], "draft_too_long"),
    ],
)
def test_an_impossible_draft_is_refused_with_the_reason(draft, code):
    state = table("60:A 40:B")
    with pytest.raises(IllegalAction, match=code):
        Match(GAME, Setup({}, 2, 0, ""), state).play_draft(0, draft)


def planned(state, *draft):
    return plan(seen(state), draft)


def test_a_lone_guest_is_preselected_for_each_clock_and_undo_passes_over_that():
    whole = (Buy(3, 1), Push(60), Push(50))
    for taps in range(1, 4):
        drafted = planned(table("60:A"), *whole[:taps])
        assert (drafted.actions, drafted.commit, drafted.undo) == (whole, whole, ())


def test_a_guest_who_is_left_alone_takes_the_remaining_clocks():
    state = table("60:A 10:B")
    assert planned(state, Buy(3, 1)).actions == (Buy(3, 1),)
    drafted = planned(state, Buy(3, 1), Push(10))
    assert (drafted.actions, drafted.undo) == ((Buy(3, 1), Push(10), Push(60)), (Buy(3, 1),))


@pytest.mark.parametrize(
    ("own", "row", "last_turns", "drafted"),
    [
        ("20:A 10:B", 4, None, True),  # both walk out
        ("20:A 10:B", 3, None, False),  # the one at 20 may stay
        ("60:g11(water) 40:g11(water)", 3, None, True),  # both are served
        ("60:g11(water) 10:g11(water)", 3, None, False),  # one could be pushed out first
        ("60:g11(water) 40:A", 3, None, False),
        ("60:A 40:B", 3, 2, True),  # nobody will wait for another turn
        ("60:A 20:B", 3, 2, False),
    ],
)
def test_pushes_are_drafted_where_the_choice_cannot_matter(own, row, last_turns, drafted):
    state = table(own, last_turns=last_turns)
    assert (planned(state, Buy(row, 1)).commit is not None) == drafted
    assert len(GAME.legal(seen(play(state, Buy(row, 1))))) == 2


def test_no_other_way_to_pay_ends_otherwise_than_the_drafted_one():
    def endings(state):
        if state.phase == "pay":
            pushed = (GAME.rehearse(state, state.turn, push).state for push in GAME.legal(seen(state)))
            return set().union(*map(endings, pushed))
        own = state.restaurants[state.turn]
        places = [] if state.last_turns else [guest.minutes for guest in own.guests]
        return {(own.score, own.store, *(guest.id for guest in own.guests), *places)}

    drafted = 0
    for state in random_states(12):
        if state.phase == "pay" and len(state.restaurants[state.turn].guests) > 1:
            assert bool(planned(state).actions) == (len(endings(state)) == 1)
            drafted += bool(planned(state).actions)
    assert drafted > 5


def test_a_half_played_turn_is_taken_up_where_it_stands():
    drafted = planned(play(table("60:A"), Buy(2, 1)))
    assert (drafted.buy, drafted.commit, drafted.undo) == (None, (Push(60),), None)


def test_there_is_nothing_to_commit_while_a_choice_is_open():
    state = table("60:g70(wine) 40:g44(wine pizza)", stalls=selling("wine"))
    assert planned(state).commit is None
    drafted = planned(state, Buy(1, 1))
    assert (drafted.commit, drafted.contested) == (None, "wine")
    assert planned(state, *drafted.serving("wine", 60)).commit == (Buy(1, 1), Serve("wine", 60))


def test_committing_declines_a_swap():
    state = table("60:g70(wine) | store dessert dessert", edition="full")
    drafted = planned(state, Buy(2, 1))
    assert drafted.commit == (Buy(2, 1), Push(60), Done())
    swapped = planned(state, *drafted.swapping(DESSERTS, "wine", 50))
    assert swapped.commit == (Buy(2, 1), Push(60), Swap(DESSERTS, "wine", 50))


def test_picked_cubes_pay_only_if_they_are_a_price():
    drafted = planned(table("60:g70(wine) | store dessert dessert pasta", edition="full"), Buy(1, 1))
    assert drafted.payment(("1", "0")) == DESSERTS
    assert drafted.payment(("3", "1", "0", "2")) == (*DESSERTS, "pasta", "water")
    assert drafted.payment(("1", "2")) is None
    assert planned(table("60:g70 | store dessert dessert", edition="full"), Buy(1, 1)).payment(()) == DESSERTS


def test_a_discard_declines_the_swaps_and_its_undo_brings_them_back():
    state = table("60:g70(wine) | store" + " pasta" * 10, edition="full")
    drafted = planned(state, Buy(1, 1))
    assert (drafted.commit, drafted.excess) == (None, 1)
    lighter = planned(state, *drafted.discarding("water"))
    assert (lighter.commit, lighter.undo) == ((Buy(1, 1), Done(), Discard("water")), (Buy(1, 1),))


def test_a_store_of_one_good_discards_by_itself():
    state = table("60:g11(water) | store" + " pasta" * 12, edition="full")
    assert planned(state, Buy(1, 1)).commit == (Buy(1, 1), Discard("pasta"), Discard("pasta"))


def test_a_plan_shows_where_guests_end_up_and_what_they_get():
    state = table("40:g42(salad pasta) 20:g58 10:g70", stalls=selling("salad pasta"))
    assert [guest.id for guest in planned(state, Buy(2, 1)).served] == ["g42"]
    drafted = planned(state, Buy(2, 1), Push(20))
    assert [(each.guest.minutes, each.coming) for each in drafted.visitors] == [
        (40, ("pasta", "salad")),
        (10, ()),
    ]
    assert [guest.id for guest in drafted.walking_out] == ["g70"]


def test_a_plan_shows_the_restaurant_that_playing_it_leaves():
    chance, turns = Chance("", "taps"), 0
    for state in random_states(6):
        if state.phase in ("welcome", "over") or not (
            state.restaurants[state.turn].guests and any(map(any, state.market))
        ):
            continue
        drafted = planned(state)
        while drafted.commit is None:
            taps = [action for action in GAME.legal(drafted.after) if action != Welcome()]
            drafted = planned(state, *drafted.actions, chance.choice(taps))
        played = GAME.view(play(state, *drafted.commit), state.turn).restaurants[state.turn]
        assert played == drafted.after.active
        waiting = [(each.guest.minutes, each.missing) for each in drafted.visitors if each.missing]
        assert waiting == [(guest.minutes, guest.missing) for guest in played.guests]
        turns += 1
    assert turns > 100
