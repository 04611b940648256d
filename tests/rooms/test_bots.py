"""Bots at a live table, stand-ins, and the turn timer."""

from dataclasses import replace

import pytest

from app.tables.commands.hosting import ChangeSettings
from engine import registry
from engine.bots import Plan
from tests.olives.game import GAME as OLIVES
from tests.support.party import Party
from tests.support.server import eventually


def with_bot(server, game, level="normal", **options):
    party = Party(server, game, 1, **options)
    assert party.post("bots", level=level).json() == {"seat": 1}
    return party.start(first_seat=1)


def room_of(party):
    return party.server.site.rooms.loaded[party.code]


def on_duty(party):
    """What the room means to do by itself."""
    return room_of(party)._scheduler._running


def deserted(party):
    party.server.clock.advance(61)
    eventually(lambda: not room_of(party).snapshot.present)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_pauses_and_then_moves(server, game, level):
    party = with_bot(server, game, level)
    assert party.get()["seats"][1] == {"name": "Basile", "bot": True}
    server.clock.advance(0.3)
    assert party.table.played == (0, 0)
    server.clock.advance(1.7)
    eventually(lambda: party.table.played[1])


def test_bots_carry_on_after_a_restart_once_someone_is_there(olives, own_server):
    party = with_bot(own_server, "olives", olives=500)
    own_server.restart()
    own_server.clock.advance(10)
    assert party.get()["waiting_for"] == [1]
    assert not on_duty(party)
    with party.socket(0) as socket:
        own_server.clock.advance(1)
        socket.until(lambda table: table["waiting_for"] == [0])


@pytest.mark.parametrize("broken", [lambda mind: 1 / 0, lambda mind: Plan(None)])
def test_a_bot_that_fails_makes_a_legal_move_and_logs_why(own_server, monkeypatch, caplog, broken):
    monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, bot=broken)])
    party = with_bot(own_server, "olives")
    own_server.clock.advance(1)
    eventually(lambda: party.table.played[1])
    assert "bot of olives failed" in caplog.text
    assert "Error" in caplog.text


def test_a_bot_stands_in_for_someone_away_until_they_return(olives, server):
    party = Party(server, "olives", olives=500).start(first_seat=1)
    with party.page(0) as zoe:
        assert zoe.do("stand_in", member=1) == ("refused", "That player is not away.")
        server.clock.advance(61)
        zoe.until("Let a bot stand in")
        assert zoe.do("stand_in", member=1)[0] == "done"
        server.clock.advance(1)
        eventually(lambda: party.table.played == (0, 1))
        assert party.get()["seats"][1] == {"name": "Michał", "bot": False}
        with party.page(1):
            zoe.until("is back")
            party.act(0, "take", olives=1)
            assert not on_duty(party)


def test_the_turn_timer_is_off_by_default(server, game):
    party = Party(server, game).start()
    assert party.get()["timer"] is None
    assert not on_duty(party)


def test_a_bot_moves_when_the_turn_timer_runs_out(server, game):
    party = Party(server, game).start()
    party.command(0, ChangeSettings({"turn_seconds": 30}))
    server.clock.advance(29)
    assert party.get()["timer"] == {"remaining_ms": 1000}
    assert not any(party.table.played)
    server.clock.advance(1)
    eventually(lambda: party.table.played[0])


def test_a_turn_of_several_steps_is_finished_without_a_new_wait(server):
    party = Party(server, "da-luigi", 3).start()
    party.command(0, ChangeSettings({"turn_seconds": 30}))
    party.act(0, "welcome")
    started = server.clock.now()
    server.clock.advance(30)
    eventually(lambda: party.get()["waiting_for"] == [1] or server.clock.advance(0.05))
    assert party.table.played[0] > 2
    assert server.clock.now() - started < 60_000


def test_the_turn_timer_waits_at_a_deserted_table_and_then_starts_afresh(olives, server):
    party = Party(server, "olives").start()
    party.command(0, ChangeSettings({"turn_seconds": 120}))
    deserted(party)
    with party.page(0):
        pass
    eventually(lambda: not room_of(party).snapshot.present)
    server.clock.advance(119)
    assert not on_duty(party)
    with party.socket(0) as socket:
        eventually(lambda: party.get()["timer"] == {"remaining_ms": 120_000})
        assert socket.first["waiting_for"] == [0]
    assert party.table.played == (0, 0)


def test_a_hint_is_a_table_option_and_only_for_whoever_is_waited_for(server):
    party = Party(server, "da-luigi").start()
    with party.page(0) as on_turn, party.page(1) as waiting, party.page() as spectator:
        assert on_turn.do("hint") == ("refused", "Hints are off at this table.")
        party.command(0, ChangeSettings({"hints": True}))
        verdict, words = on_turn.do("hint")
        assert (verdict, words.strip()[-1]) == ("hint", ".")
        assert waiting.do("hint")[0] == spectator.do("hint")[0] == "refused"


def test_learning_starts_a_game_against_easy_bots_in_one_tap(server, game):
    opened = server.http.post("/", data={"game": game, "name": "", "learn": "yes"})
    table = server.table(opened.headers["location"].removeprefix("/t/"))
    assert [member.level for member in table.seated] == [None, "easy", "easy"]
    assert table.settings.hints and table.settings.learning
    assert 0 in table.match.waiting_for


def test_a_late_bidder_gets_fresh_time_for_the_draft(server):
    party = Party(server, "millesime").start()
    party.command(0, ChangeSettings({"turn_seconds": 30}))
    party.act(0, "bid", tiles=["cidre", "muscadet"], jokers=-7)
    server.clock.advance(30)
    eventually(lambda: party.get()["view"]["phase"] == "draft")
    assert (party.get()["waiting_for"], party.get()["timer"]) == ([1], {"remaining_ms": 30_000})
