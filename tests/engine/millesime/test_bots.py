"""Bots and hints."""

import pytest

from engine.arena import bot, play_out, random_play
from engine.bots import Hint, Mind
from engine.chance import Chance
from engine.match import Setup
from engine.millesime import GAME, HINTS
from engine.millesime.actions import Chef, Cognac, Done, Serve, Take, Transfer
from engine.millesime.aids import orders_by_taking
from engine.millesime.bots.heuristic import by_thumb
from engine.millesime.bots.normal import choose
from engine.millesime.bots.play_outs import next_round, played_out
from engine.values import Onlooker
from tests.engine.millesime.table import A, B, new_game, play, position

ROOM = """
    AA  AA  .   .  .
    .   .   AA  .  .
    .   .   .   .  BB
    .   BB  .   BB .
"""
MEAT_ORDER = {"pomerol": "A", "medoc": "A"}
RIVAL_ORDER = {"champagne": "B", "cidre": "B"}
LAST_ROUND = {"round": 10, "order": (B, A)}


def duel(phase, **fields):
    return position(phase, seats=2, room=ROOM, **fields)


def move(match, level, whim="whim", **mind):
    return GAME.bot(Mind(match.view(A), match.events, level, whim, **mind)).action


@pytest.mark.parametrize(
    ("match", "hint"),
    [
        (
            duel("draft", pool=("cidre", "medoc", "pomerol", "saumur")),
            Hint(Take(("medoc", "pomerol")), "take_order", 1),
        ),
        (
            duel("transfer", cellar={"pomerol": "A", "cidre": "A"}, **LAST_ROUND),
            Hint(Transfer(A, "cidre", "medoc"), "transfer_order", 24),
        ),
        (
            duel("transfer", cellar=RIVAL_ORDER, chef=4, **LAST_ROUND),
            Hint(Transfer(B, "champagne", "sancerre"), "transfer_spoils", 24),
        ),
        (
            duel("transfer", cellar=RIVAL_ORDER, chef=4, players={A: {"transfers": 0}}),
            Hint(Cognac(5, 4), "block_rival", 8),
        ),
        (duel("transfer", cellar={"cidre": "A"}), Hint(Done(), "keep_transfers", 7)),
        (duel("transfer", cellar={"cidre": "A"}, **LAST_ROUND), Hint(Done(), "nothing_helps", 7)),
        (duel("serve", cellar=MEAT_ORDER), Hint(Serve(3, (1, 1)), "serve_best", 24)),
        (duel("chef", cellar=MEAT_ORDER, chef=3), Hint(Chef(1), "chef_for_you", 24)),
        (duel("chef", cellar=RIVAL_ORDER, chef=4), Hint(Chef(1), "chef_against_rival", 8)),
        (duel("chef", chef=4), Hint(Chef(1), "chef_for_later", 4)),
        (duel("chef", chef=4, **LAST_ROUND), Hint(Chef(1), "chef_anywhere", 4)),
    ],
    ids=lambda value: getattr(value, "why", ""),
)
def test_a_hint_gives_the_move_and_its_reason(match, hint):
    assert GAME.hint(match.view(A)) == hint
    assert hint.why in HINTS


def test_no_hint_for_those_with_nothing_to_decide():
    assert GAME.hint(duel("transfer").view(B)) is None
    assert GAME.hint(new_game().view(Onlooker.SPECTATOR)) is None


def test_games_played_on_hints_give_only_declared_reasons():
    reasons = set()
    for seats in (2, 3, 4):
        match = new_game(seats)
        while not match.result:
            seat = match.waiting_for[0]
            hint = GAME.hint(match.view(seat))
            reasons.add(hint.why)
            if isinstance(hint.action, Take):
                view = match.view(seat)
                most = max(orders_by_taking(view, seat, take.tiles) for take in GAME.legal(view))
                assert (hint.why == "take_fewer") == (orders_by_taking(view, seat, hint.action.tiles) < most)
            match = play(match, seat, hint.action)
    assert {"bid_for_order", "bid_for_later", "take_for_later", "take_fewer"} <= reasons <= set(HINTS)


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", None), ("normal", "easy"), ("hard", "normal")])
def test_each_level_outscores_the_one_below(stronger, weaker):
    rival = bot(GAME, weaker) if weaker else random_play(GAME)
    setups = [Setup({"rounds": 5}, 2, number % 2, f"duel {number}") for number in range(3)]
    games = [play_out(GAME, setup, [bot(GAME, stronger), rival]) for setup in setups]
    assert sum(game.result.scores[A] - game.result.scores[B] for game in games) > 0


def test_bids_vary_with_the_whim():
    assert len({move(new_game(), "normal", str(whim)) for whim in range(10)}) > 1


def test_a_bid_keeps_back_the_tile_that_a_rival_needs():
    def bids_medoc(cellar):
        match = duel("bid", turn=None, round=5, cellar=cellar, players={A: {"jokers": 0}})
        return any("medoc" in move(match, "normal", str(whim)).tiles for whim in range(10))

    assert bids_medoc({"pomerol": "A"}) and not bids_medoc({"pomerol": "B"})


def test_normal_ends_a_game_no_worse_than_its_rules_of_thumb_and_sometimes_better():
    def final_lead(state, chooser):
        end = played_out(state, lambda view, seat: (chooser if seat == A else by_thumb)(view, seat))
        return end.scores[A] - end.scores[B]

    gains = []
    for seed in range(20):
        state, chance = new_game(2).state, Chance("last round", seed)
        while state.round < state.rounds:
            state = next_round(state, chance)
        for seat in (A, B):
            state = GAME.apply(state, seat, by_thumb(GAME.view(state, seat), seat)).state
        gains.append(final_lead(state, choose) - final_lead(state, by_thumb))
    assert min(gains) == 0 < max(gains)


def test_easy_leaves_its_rivals_in_peace():
    match = duel("transfer", cellar=RIVAL_ORDER, chef=4, **LAST_ROUND)
    assert move(match, "normal").owner == B
    assert {move(match, "easy", str(whim)) for whim in range(10)} == {Done()}


def test_normal_and_hard_give_up_points_now_for_more_with_their_next_order():
    room = """
        .  .   .  .  .
        .  .   .  .  .
        .  .   .  .  .
        .  AA  .  .  .
    """
    cellar = MEAT_ORDER | {"saumur": "A", "muscadet": "A"}
    match = position("serve", seats=2, round=10, room=room, cellar=cellar)

    def final_score(decide):
        game = match
        while not game.result:
            game = play(game, A, decide(game))
        return game.result.scores[A]

    greedy = final_score(lambda game: by_thumb(game.view(A), A))
    assert (
        final_score(lambda game: move(game, "hard"))
        >= final_score(lambda game: move(game, "normal"))
        > greedy
    )
    assert GAME.hint(match.view(A)).why == "serve_first"


def test_hard_answers_at_once_when_it_is_out_of_time():
    asked = []
    action = move(new_game(), "hard", out_of_time=lambda: asked.append(True) or True)
    assert action in GAME.legal(new_game().view(A))
    assert len(asked) == 1
