import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.da_luigi import GAME, aids
from engine.da_luigi.actions import Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.events import RowRefilled, TurnBegan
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
    with pytest.raises(IllegalAction, match=code):
        aids.to_commit(seen(state), draft)


def test_only_the_player_whose_turn_it_is_has_a_draft():
    with pytest.raises(IllegalAction, match="not_your_turn"):
        aids.with_forced_steps(GAME.view(table("60:A"), 1), [Buy(1, 1)])


def test_a_lone_guest_is_preselected_for_each_clock():
    view, whole = seen(table("60:A")), (Buy(3, 1), Push(60), Push(50))
    for taps in range(1, 4):
        assert aids.with_forced_steps(view, whole[:taps]) == aids.to_commit(view, whole[:taps]) == whole
    assert aids.next_taps(view, whole[:1]) == []


def test_a_guest_who_is_left_alone_takes_the_remaining_clocks():
    view = seen(table("60:A 10:B"))
    assert aids.with_forced_steps(view, [Buy(3, 1)]) == (Buy(3, 1),)
    assert aids.next_taps(view, [Buy(3, 1)]) == [Push(60), Push(10)]
    assert aids.with_forced_steps(view, [Buy(3, 1), Push(10)]) == (Buy(3, 1), Push(10), Push(60))


def test_there_is_nothing_to_commit_while_a_choice_is_open():
    view = seen(table("60:g70(wine) 40:g44(wine pizza)", stalls=selling("wine")))
    assert aids.to_commit(view, []) is None
    assert aids.to_commit(view, [Buy(1, 1)]) is None
    assert aids.to_commit(view, [Buy(1, 1), Serve("wine", 60)]) == (Buy(1, 1), Serve("wine", 60))


def test_committing_declines_a_swap():
    view = seen(table("60:g70(wine) | store dessert dessert", edition="full"))
    swap = Swap(DESSERTS, "wine", 50)
    assert aids.to_commit(view, [Buy(2, 1)]) == (Buy(2, 1), Push(60), Done())
    assert swap in aids.next_taps(view, [Buy(2, 1)])
    assert Done() not in aids.next_taps(view, [Buy(2, 1)])
    assert aids.to_commit(view, [Buy(2, 1), swap]) == (Buy(2, 1), Push(60), swap)


def test_an_overfull_store_offers_discards_beside_the_swaps():
    view = seen(table("60:g70(wine) | store" + " pasta" * 10, edition="full"))
    assert aids.to_commit(view, [Buy(1, 1)]) is None
    assert {Discard("water"), Swap(("pasta",) * 4, "wine", 60)} <= set(aids.next_taps(view, [Buy(1, 1)]))
    assert aids.to_commit(view, [Buy(1, 1), Discard("water")]) == (Buy(1, 1), Done(), Discard("water"))


def test_a_store_of_one_good_discards_by_itself():
    view = seen(table("60:g70(wine) | store" + " water" * 10, edition="full"))
    assert aids.to_commit(view, [Buy(1, 1)]) == (Buy(1, 1), Done(), Discard("water"))


def test_any_taps_on_offer_lead_to_a_turn_that_plays_as_previewed():
    chance, turns = Chance("", "taps"), 0
    for state in random_states(6):
        if state.phase in ("welcome", "over") or not aids.next_taps(view := seen(state), []):
            continue
        taps = []
        while (actions := aids.to_commit(view, taps)) is None:
            taps.append(chance.choice(aids.next_taps(view, taps)))
        tried, played = preview(GAME, view, state.turn, actions), play(state, *actions)
        assert tried.complete
        assert tried.view.active == replace(GAME.view(played, state.turn), turn=state.turn).active
        turns += 1
    assert turns > 100


def test_the_summary_adds_a_preview_up():
    state = table("40:g42(salad pasta) 20:A 10:B", stalls=selling("salad pasta"))
    events = preview(GAME, seen(state), 0, [Buy(2, 1), Push(20), Serve("pasta", 40)]).events
    summary = aids.summary(events)
    assert (summary.points, summary.net) == (2, 1)
    assert [(event.guest, event.minutes) for event in summary.cashed_in] == [("g42", 40)]
    assert [event.guest for event in summary.walked_out] == ["g77"]
    assert [event.good for event in summary.on_the_way] == ["salad", "pasta"]
