import pytest

from engine.arena import bot, play_out, random_play
from engine.bots import LEVELS, Hint, Mind
from engine.chance import Chance
from engine.da_luigi import GAME, HINTS
from engine.da_luigi.actions import Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.bots import outline, search, shopping
from engine.da_luigi.bots.taste import SCORE_ONLY
from engine.match import Setup
from engine.values import Onlooker
from tests.engine.da_luigi.positions import legal, play, seen, selling, table
from tests.engine.da_luigi.random_games import random_states

# In the final round, salad earns 2 here. Pizza earns only 1, but is all that the rival lacks for 5.
SALAD_OR_PIZZA = table(
    "60:g56(salad) 50:g01(pizza)",
    "10:g22([water] pizza [dessert])",
    stalls="salad | pizza | water\n" + "water | - | -\n" * 3,
    pile="",
    last_turns=2,
)


def plan(state, level, **mind):
    return GAME.bot(Mind(seen(state), (), level, "whim", **mind))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("edition", "seats"), [("basic", 2), ("full", 3)])
def test_every_level_plays_a_whole_game_and_beats_random_play(level, edition, seats):
    contenders = [bot(GAME, level), *[random_play(GAME)] * (seats - 1)]
    assert play_out(GAME, Setup({"edition": edition}, seats, 1, "seed"), contenders).result.winners == (0,)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_pushes_out_the_guest_it_is_about_to_serve(level):
    state = play(table("60:A 10:g07([water] salad)", stalls=selling("salad wine")), Buy(2, 1))
    assert plan(state, level).action == Push(60)


def test_hard_takes_what_the_rival_needs_where_normal_looks_after_itself():
    assert plan(SALAD_OR_PIZZA, "normal").action == Buy(1, 1)
    assert plan(SALAD_OR_PIZZA, "hard").action == Buy(1, 2)


def test_out_of_time_hard_plays_what_looks_best_at_a_glance():
    def ranked(heats, **limit):
        return search.ranked(seen(table("60:A 40:B")), heats, Chance("whim"), **limit)

    assert ranked(1, out_of_time=lambda: True) == ranked(0) != ranked(1)


def test_bots_pause_less_within_a_turn():
    state = table("60:A 40:B")
    assert (plan(state, "normal").pause, plan(play(state, Buy(2, 1)), "normal").pause) == (1.0, 0.6)


def test_the_bots_outline_of_a_purchase_is_what_the_rules_can_reach():
    def endings(state, action):
        tried = GAME.rehearse(state, state.turn, action)
        if tried.complete:
            own, end = tried.state.restaurants[state.turn], outline.outline_of(seen(tried.state).active)
            return {(end.places, end.orders, end.store, own.score)}
        return set().union(*(endings(tried.state, step) for step in legal(tried.state)))

    turns = [state for state in random_states(1) if state.phase == "turn"]
    for state in turns:
        score, start = state.restaurants[state.turn].score, outline.outline_of(seen(state).active)
        for buy, (gained, end) in shopping.purchases(SCORE_ONLY, start, state.market, swaps=False).items():
            reachable = endings(state, buy)
            assert (end.places, end.orders, end.store, score + gained) in reachable
            assert score + gained == max(ending[-1] for ending in reachable)
    assert len(turns) > 10


def full(own, *actions, **fields):
    return play(table(own, edition="full", **fields), *actions)


HINTED = [
    (full("60:g31(wine salad)", stalls=selling("wine salad")), Hint(Buy(2, 1), "cashes_in", 4)),
    (full("60:A 50:g36 40:D", stalls=selling("wine salad")), Hint(Buy(2, 1), "serves_cubes", 2)),
    (full("60:A", pile="", last_turns=2), Hint(Buy(1, 1), "stocks_up", 0)),
    (full(""), Hint(Welcome(), "no_guests")),
    (full("30:A"), Hint(Welcome(), "room_for_guests", 1)),
    (full("40:A 30:B 20:C"), Hint(Welcome(), "poor_market")),
    (full("40:g11(water) 20:A", Buy(2, 1)), Hint(Push(40), "served_anyway", 2)),
    (full("60:A 10:B", Buy(2, 1)), Hint(Push(60), "can_wait", 50)),
    (full("20:A 10:C", Buy(2, 1)), Hint(Push(10), "smallest_loss", 2)),
    (full("60:g76 20:g11(water)", Buy(1, 1)), Hint(Serve("water", 20), "completes_order", 2)),
    (full("60:g79 40:g45(water pizza)", Buy(1, 1)), Hint(Serve("water", 40), "best_use", 1)),
    (
        full("60:g26(pizza) | store dessert dessert", Buy(1, 1)),
        Hint(Swap(("dessert", "dessert"), "pizza", 60), "completes_order", 3),
    ),
    (full("60:g32 | store pasta pasta pasta", Buy(1, 1)), Hint(Done(), "keep_cubes")),
    (full("60:C | store" + " pasta" * 10, Buy(1, 1), Done()), Hint(Discard("pasta"), "spare_cube", 10)),
    (full("| store pizza", Welcome(), pile="g26 g70"), Hint(SeatGuest(0), "served_at_once", 3)),
    (full("", Welcome(), pile="g69 g70"), Hint(SeatGuest(0), "worth_keeping", 5)),
    (play(table("", "10:B", pile="g02 g70"), Welcome()), Hint(SeatGuest(1), "rival_loses_guest", 3)),
    (full("", Welcome(), pile="g32 g70"), Hint(SeatGuest(1), "better_elsewhere", 1)),
]


@pytest.mark.parametrize(("state", "hint"), HINTED, ids=[hint.why for _, hint in HINTED])
def test_a_hint_gives_a_good_move_and_its_reason(state, hint):
    assert GAME.hint(seen(state)) == hint


def test_every_reason_is_declared():
    assert {hint.why for _, hint in HINTED} == set(HINTS)


def test_there_is_no_hint_for_those_who_wait_or_watch():
    assert GAME.hint(GAME.view(table("60:A"), 1)) is None
    assert GAME.hint(GAME.view(table("60:A"), Onlooker.SPECTATOR)) is None
