"""Alone with bots: their pace, taking a move back, the same deal again, and the next level."""

import pytest

from app.rooms.practice import open_practice
from app.tables.commands.hosting import ChangeSettings, Start
from app.tables.commands.practice import NextLevel, SameDeal, TakeBack
from app.tables.commands.seating import AddBot, Remove
from app.tables.refusal import Refusal
from engine import record
from tests.released import FOLDER
from tests.support.party import Party, refusal
from tests.support.server import eventually


def solo(server, game="olives", first_seat=0, pace="instant", **options):
    """Started as a page would, against an easy bot."""
    party = Party(server, game, 1, **options)
    party.post("bots", level="easy")
    if pace:
        party.command(0, ChangeSettings({"bot_pace": pace}))
    party.command(0, Start(first_seat))
    return party


def my_turn(party):
    def waits():
        table = party.get(0)
        return (table["waiting_for"] == [0] or table["status"] == "finished") and table

    return eventually(waits)


def finish(party):
    while (table := my_turn(party))["status"] == "playing":
        party.send(0, table["legal"][0], step=table["step"])
    return table


def refused(party, command, seat=0):
    with pytest.raises(Refusal) as raised:
        party.command(seat, command)
    return raised.value.code


def test_bots_are_quick_for_someone_alone_on_a_page_and_normal_for_a_program(olives, server):
    program = Party(server, "olives", 1, olives=500)
    program.post("bots", level="easy")
    program.start(first_seat=1)
    person = solo(server, first_seat=1, pace=None, olives=500)
    assert [party.get(0)["settings"]["bot_pace"] for party in (program, person)] == ["normal", "quick"]
    server.clock.advance(0.3)
    my_turn(person)
    assert program.get(0)["waiting_for"] == [1]


def test_instant_bots_still_recite_at_a_human_pace(server):
    party = solo(server, "garcon", reading_seconds=0)
    while not (table := party.get(0))["timer"] or table["waiting_for"] != [1]:
        if table["waiting_for"] == [0] and table["timer"]:
            party.send(0, {"type": "give_up"})
        elif table["waiting_for"] == [0]:
            challenge = {"type": "challenge"}
            party.send(0, challenge if challenge in table["legal"] else table["legal"][0])
    moves = len(party.table.match.moves)
    my_turn(solo(server, "da-luigi", first_seat=1))  # time enough for an instant bot
    assert len(party.table.match.moves) == moves
    server.clock.advance(10)
    eventually(lambda: len(party.table.match.moves) > moves)


@pytest.mark.parametrize("game", ["da-luigi", "millesime"])
def test_a_move_is_taken_back_with_the_bots_answers_and_the_step_rises(server, game):
    party = solo(server, game)
    assert refused(party, TakeBack()) == "nothing_to_take_back"
    views = []
    for _ in range(4):
        views.append((table := my_turn(party))["view"])
        assert party.send(0, table["legal"][0], step=table["step"]).is_success
    step = my_turn(party)["step"]
    party.command(0, ChangeSettings({"bot_pace": "normal"}))
    with party.page(0) as page:
        for view in reversed(views):
            assert page.do("take_move_back")[0] == "done"
            table = party.get(0)
            assert table["view"] == view and table["step"] > step and table["practice"]
            assert refusal(party.send(0, table["legal"][0], step=step)) == (409, "stale")
            step = table["step"]
        assert "so this game is practice" in "".join(page.frames)


def test_a_game_with_a_take_back_survives_a_restart_has_a_true_record_and_wins_nothing(olives, own_server):
    party = solo(own_server, olives=19)
    party.act(0, "take", olives=2)
    my_turn(party)
    party.command(0, TakeBack())
    own_server.restart()
    assert party.get(0)["practice"]
    finish(party)
    file = own_server.http.get(f"/api/tables/{party.code}/record").content
    assert record.read(file).match.moves[0].action.olives == 1
    assert [member.wins for member in party.table.seated] == [0, 0]
    assert "stays out of the standings" in own_server.http.get(f"/t/{party.code}").text


def test_nothing_is_taken_back_or_dealt_again_with_another_person_at_the_table(olives, server):
    party = Party(server, "olives", olives=9)
    party.command(0, Start(0))
    party.act(0, "take", olives=1)
    assert refused(party, TakeBack()) == "not_alone"
    party.play_until()
    assert refused(party, SameDeal()) == refused(party, NextLevel()) == "not_alone"


def test_the_same_deal_is_practice_and_ends_when_a_friend_sits_down(server):
    party = solo(server, "da-luigi")
    dealt = party.get(0)["view"]
    assert not finish(party)["practice"]
    with party.page(0) as page:
        assert "Same deal again" in page.first and page.do("same_deal")[0] == "done"
    assert party.get(0)["view"] == dealt and party.get()["practice"]
    assert refusal(party.post("seats", None, name="Léa")) == (409, "game_running")
    finish(party)
    assert party.post("seats", None, name="Léa").is_success
    assert refused(party, SameDeal()) == "not_alone"
    assert not party.start().get()["practice"]


def test_the_next_level_is_a_new_game_that_counts(olives, server):
    party = solo(server, olives=9)
    finish(party)
    with party.page(0) as page:
        assert "Next level: normal" in page.first and page.do("next_level", level="normal")[0] == "done"
    assert party.table.seated[1].level == "normal"
    assert party.get()["status"] == "playing" and not party.get()["practice"]


def test_the_next_level_leaves_out_a_bot_that_was_removed_after_the_game(olives, server):
    party = solo(server, olives=9)
    finish(party)
    party.command(0, Remove(1))
    party.command(0, AddBot("normal"))
    with party.page(0) as page:
        assert "Next level: hard" in page.first and page.do("next_level", level="hard")[0] == "done"
    assert [member.level for member in party.table.members] == [None, "easy", "hard"]


def test_a_game_goes_on_from_the_middle_of_a_record(server):
    positions = list(record.read((FOLDER / "records/millesime.json").read_bytes()).positions())
    position = positions[len(positions) // 2]
    room = server.call(open_practice(server.site.rooms, position, 1, "Zoë", "secret"))
    table = server.http.get(f"/api/tables/{room.code}", headers={"authorization": "Bearer secret"}).json()
    assert table["you"] == 1 and table["practice"]
    assert [seat["bot"] for seat in table["seats"]].count(False) == 1
    assert room.table.match.state == position.state
