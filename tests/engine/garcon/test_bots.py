from itertools import pairwise

import pytest

from engine.arena import bot, play_out
from engine.bots import LEVELS, Mind
from engine.garcon import GAME
from engine.garcon.actions import Challenge, Deal, Gift, GiveUp, Name, Order
from engine.garcon.bots.judgement import size_up
from engine.garcon.bots.memory import remembered
from engine.garcon.events import Billed
from engine.garcon.menu import USUAL
from engine.match import Setup
from engine.options import settle
from tests.engine.garcon.scripted import remembers_five
from tests.engine.garcon.table import Table, alone, challenged, dealing, giving, ordered

TWELVE = " ".join(list(USUAL.items)[:12])


def wins(player, opponent, games=20):
    won = 0
    for game in range(games):
        seat = game % 2
        setup = Setup(settle(GAME.options, {}), 2, game // 2 % 2, f"game {game}")
        match = play_out(GAME, setup, [opponent, player] if seat else [player, opponent])
        won += match.result.winners == (seat,)
    return won / games


def test_memory_fades_by_level():
    table = ordered(TWELVE)
    easy, normal, hard = (
        sum(len(remembered(table.mind(0, level, str(whim)))) for whim in range(50)) / 50 for level in LEVELS
    )
    assert 3 < easy < 5 < normal < 9 < hard < 12


def test_what_is_forgotten_stays_forgotten():
    table, memories = Table(TWELVE), []
    for card in TWELVE.split():
        table.order()
        memories.append(remembered(table.mind(0, "easy")))
        assert memories[-1][-1] == card
    assert all(set(later[:-1]) <= set(earlier) for earlier, later in pairwise(memories))


def test_earlier_rounds_are_not_recited():
    table = challenged("tea soup")
    table.say(1, "tea, soup")
    assert remembered(table.mind(1, "hard")) == []


@pytest.mark.parametrize("naming", ["typed", "spoken", "pictures"])
def test_alone_it_names_the_dearest_first_at_a_human_pace(naming):
    plan = GAME.bot(alone("tea lobster soup", naming=naming).mind(0, "normal"))
    assert plan.action == Name("Lobster")
    assert 1.5 < plan.pause < 3


def test_in_a_team_it_waits_and_leaves_the_fresh_cards_to_the_others():
    table = challenged("tea lobster soup")
    plan = GAME.bot(table.mind(1, "hard"))
    assert (plan.action, plan.pause > 4) == (Name("Tea"), True)
    table.play(2, "give_up")
    assert GAME.bot(table.mind(1, "hard")).pause < 2.5


def test_it_names_what_it_remembers_then_thinks_and_gives_up():
    table = alone(TWELVE)
    recalled = remembered(table.mind(0, "easy"))
    for _ in recalled:
        table.say(0, GAME.bot(table.mind(0, "easy")).action.text)
    assert set(table.view().tray.named) == set(recalled)
    plan = GAME.bot(table.mind(0, "easy"))
    assert (plan.action, plan.pause > 2) == (GiveUp(), True)


@pytest.mark.parametrize("level", LEVELS)
def test_it_challenges_a_long_tray_but_not_a_short_one(level):
    assert GAME.bot(ordered("tea soup", seats=2).mind(0, level)).action == Order()
    assert GAME.bot(ordered(TWELVE, seats=2).mind(0, level)).action == Challenge()


def test_it_challenges_later_against_a_team_and_sooner_with_little_sand():
    assert GAME.bot(ordered(TWELVE, seats=5, by=0).mind(0, "normal")).action == Order()
    five = "tea soup milk pear corn"
    assert GAME.bot(ordered(five, seats=2).mind(1, "normal")).action == Order()
    assert GAME.bot(ordered(five, seats=2, hourglass_seconds=10).mind(1, "normal")).action == Challenge()


@pytest.mark.parametrize(("handing", "move"), [(dealing, Deal("lobster")), (giving, Gift("lobster", 2))])
def test_it_hurts_the_leader_whom_it_knows_from_the_recaps(handing, move):
    view = handing("tea lobster", bills=["", "steak", "milk cola"]).view(0)
    recaps = (Billed(1, "steak", None), Billed(2, "milk", None), Billed(2, "cola", None))
    assert GAME.bot(Mind(view, recaps, "normal", "whim")).action == move


def test_hard_sizes_up_the_others_by_their_recitals():
    sharp, forgetful = challenged(TWELVE, seats=2), dealing(TWELVE, seats=2)
    for card in TWELVE.split():
        sharp.say(1, card)
    unknown = size_up(Table(seats=2).mind(0, "hard"))
    assert size_up(forgetful.mind(0, "hard")).span < unknown.span < size_up(sharp.mind(0, "hard")).span
    assert size_up(sharp.mind(1, "hard")) == unknown


def test_hard_beats_normal_and_normal_beats_easy():
    assert wins(bot(GAME, "hard"), bot(GAME, "normal"), games=10) >= 0.7
    assert wins(bot(GAME, "normal"), bot(GAME, "easy"), games=10) >= 0.7


@pytest.mark.parametrize("challenges_at", [6, 60])
def test_easy_loses_to_a_player_who_remembers_five_cards(challenges_at):
    assert wins(remembers_five(challenges_at), bot(GAME, "easy")) >= 0.7
