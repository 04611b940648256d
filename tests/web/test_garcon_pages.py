import re

import pytest

from app.web.render.refusals import MESSAGES
from app.web.render.regions import draw, whole
from app.web.render.scene import NO_INPUT, PendingInput, scene_of
from app.web.render.table_info import Player
from app.web.render.templates import Templates
from engine.bots import Hint
from engine.chance import Chance
from engine.garcon import GAME, HINTS, REFUSALS, events
from engine.garcon.actions import Deal, Gift
from engine.values import Event, Onlooker
from tests.engine.garcon.table import Table, alone, challenged, dealing, giving, ordered

TEMPLATES = Templates()
PLAYERS = tuple(Player(seat, f"<i>{seat}", "<") for seat in range(5))
PEOPLE = tuple(Player(seat, name, name[0]) for seat, name in enumerate(("Ada", "Ben", "Cy")))
JUNK = PendingInput(picks=(("card", ("<b>", "garcon")), ("mistake", ("",))))


def board(match, viewer, *, live=True, pending=NO_INPUT, players=PLAYERS, language="en"):
    scene = scene_of(match, viewer, players, live=live, pending=pending)
    edition = TEMPLATES[language]
    macro = edition.macros("room/result").final if match.result else edition.of_game(GAME, "board").board
    return whole(draw(macro, scene))


def log(match):
    return [
        str(TEMPLATES["en"].of_game(GAME, "log").report(event, PLAYERS)).strip() for event in match.events
    ]


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def positions(match, chance):
    while match.result is None:
        yield match
        moves = [(seat, move) for seat in range(match.setup.seats) for move in GAME.legal(match.view(seat))]
        match = (
            match.play(*chance.choice(moves))
            if moves and (not match.timer or chance.below(6))
            else match.time_up()
        )
    yield match


@pytest.mark.parametrize(
    ("seats", "naming", "language"), [(2, "typed", "pl"), (3, "pictures", "de"), (5, "spoken", "fr")]
)
def test_every_position_draws_for_every_viewer(seats, naming, language):
    start = Table(seats=seats, naming=naming, reading_seconds=2, garcons=3).match
    for match in positions(start, Chance(naming)):
        pages = [board(match, viewer, pending=JUNK, language=language) for viewer in range(seats)]
        idle = [board(match, viewer, live=False, language=language) for viewer in (0, *Onlooker)]
        assert not any("data-send" in page for page in idle)
        for page in pages + idle:
            ids = re.findall(r' id="([^"]*)"', page)
            assert len(ids) == len(set(ids))
            assert not re.search(r"<i>\d</bdi>|\0", page)


@pytest.mark.parametrize("naming", ["typed", "spoken", "pictures"])
@pytest.mark.parametrize(("position", "viewer"), [(ordered, 0), (challenged, 1), (alone, 0)])
def test_covered_cards_change_neither_board_nor_log(position, viewer, naming):
    one = position("lobster fish tea", naming=naming, bills=["", "", "kiwi"]).match
    other = position("milk cake tea", naming=naming, bills=["", "", "crab"]).match
    for who in (viewer, Onlooker.SPECTATOR):
        assert board(one, who) == board(other, who)
    assert log(one) == log(other)
    assert board(one, Onlooker.ALL_SEEING) != board(other, Onlooker.ALL_SEEING)


def test_a_holder_reads_each_dish_in_the_other_languages():
    assert '<small lang="pl">Herbata</small>' in board(challenged("tea").match, 0)


def test_a_shouting_table_is_told_to_type_when_only_bots_hold_the_tray():
    match = challenged("tea", naming="spoken").match
    assert "Bots cannot hear" in board(match, 1, players=(Player(0, "Basile", "B", bot=True), *PLAYERS[1:]))
    assert "Bots cannot hear" not in board(match, 1)


def test_a_finished_draft_offers_only_to_commit_or_undo():
    for table, move in ((dealing("tea soup"), Deal("tea")), (giving("tea"), Gift("tea", 1))):
        page = board(table.match, 0, pending=PendingInput(draft=(move,)))
        assert re.findall(r'<button id="([\w-]+)"', page) == ["undo", "hand-out"]


def test_every_event_has_words():
    table = challenged("tea soup")
    table.say(1, "tea, tea, gravel")
    table.say(1, "fish, crab, kiwi, corn, cake")
    table.play(2, "give_up")
    solo = alone("tea", naming="spoken")
    solo.play(1, "mistake")
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
    assert {type(event) for event in table.match.events + solo.match.events} == kinds
    for match in (table.match, solo.match):
        for event, line in zip(match.events, log(match), strict=True):
            assert bool(words(line)) == (event.type != "ordered")


def test_the_tray_and_not_the_log_tells_a_screen_reader_of_an_order():
    match = ordered("tea soup").match
    assert log(match) == ["", ""]
    announced = re.search(r"data-announce>(.*?)</p>", board(match, 0, players=PEOPLE), re.DOTALL)[1]
    assert words(announced).startswith("Ben orders: Soup")


def test_a_name_that_changes_nothing_is_heard_but_not_listed():
    table = challenged("tea soup")
    table.say(1, "tea, tea, gravel, fish")
    assert [" hidden>" in line for line in log(table.match)[-4:]] == [False, True, True, False]


def test_a_team_that_shouts_is_counted_together_to_the_end():
    table = challenged("tea soup", then="garcon", naming="spoken", garcons=4)
    assert words(board(table.match, 0)).count("calls out") == 2
    table.play(0, "confirm", item="tea")
    assert words(board(table.match, 0)).count("1 together") == 2
    table.play(0, "confirm", item="soup")
    while table.match.result is None:
        table.time_up() if table.view().recital else table.order()
    assert "Best memory Ben and Cy : 2 dishes named" in words(board(table.match, 0, players=PEOPLE))


def test_the_result_says_why_the_game_ended():
    table = Table("garcon", garcons=4)
    table.order()
    assert "The last Garçon card has ended the game." in words(board(table.match, 0))


def test_a_board_calls_its_own_player_you():
    table = challenged("tea")
    assert "You pay for the dearest dish." in words(board(table.match, 0, players=PEOPLE))
    assert "Ada deals out the rest. You get the first card." in words(board(table.match, 2, players=PEOPLE))
    table.say(1, "tea")
    assert "All named! You pay for the dearest dish." in words(board(table.match, 0, players=PEOPLE))
    assert "All named! Ada pays for the dearest dish." in words(board(table.match, 1, players=PEOPLE))


def test_every_hint_and_refusal_has_words():
    edition, view = TEMPLATES["en"], dealing("tea soup").view(0)
    hints = {
        edition.of_game(GAME, "hints").hint(Hint(Gift("tea", 1), why, 3), view, PLAYERS).strip()
        for why in HINTS
    }
    assert len(hints - {""}) == len(HINTS)
    assert all(code in MESSAGES or edition.of_game(GAME, "words").refusal(code) for code in REFUSALS)
