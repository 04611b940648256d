"""What the review says of each player's memory."""

from engine.garcon import GAME
from engine.garcon.review import ChallengeMade, Recall
from tests.engine.garcon.table import challenged

TRAY = ("milk", "juice", "tea", "cola", "soup", "pizza")


def memories(game):
    return GAME.analyser.report(game.match.state, game.match.events)


def test_it_tells_how_many_cards_were_held_and_where_in_the_tray_they_were_forgotten():
    game = challenged(" ".join(TRAY))
    for card in (TRAY[0], TRAY[4], TRAY[5]):
        game.play(1, "name", text=card)
    game.play(2, "name", text=TRAY[1])
    game.time_up()
    challenger, first, second = memories(game)

    assert (challenger.recitals, challenger.challenges) == (0, (ChallengeMade(1, cards=6, unnamed=2),))
    assert (first.recitals, first.most_named, second.most_named) == (1, 3, 1)
    assert first.places == (Recall("first", 1, 0), Recall("middle", 2, 2), Recall("last", 2, 0))
    assert first.weakest.place == "middle"


def test_a_challenge_of_a_tray_that_is_all_named_did_not_pay_and_shows_no_weak_place():
    game = challenged(" ".join(TRAY), seats=2)
    for card in TRAY:
        game.play(1, "name", text=card)
    challenger, reciter = memories(game)
    assert (challenger.challenges[0].unnamed, reciter.most_named, reciter.weakest) == (0, 6, None)
