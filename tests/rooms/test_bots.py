"""Bots at a live table, stand-ins, and the turn timer."""

from dataclasses import replace

import pytest

from engine import registry
from engine.bots import Plan
from tests.olives.game import GAME as OLIVES
from tests.support.party import Party
from tests.support.server import eventually, sql
from tests.support.stored import stored_commands


def with_bot(server, game, level="normal", **options):
    party = Party(server, game, 1, **options)
    assert party.post("bots", level=level).json() == {"seat": 1}
    return party.start(first_seat=1)


def set_table(party, **settings):
    with party.page(0) as host:
        assert host.do("set_house", rules=settings)[0] == "done"


def let_pass(server, seconds):
    """Returns when a bot at another table has moved, so whatever else fell due has had its chance too."""
    with with_bot(server, "olives", olives=500).socket(0) as witness:
        server.clock.advance(seconds)
        witness.until(lambda table: table["waiting_for"] == [0])


def until_deserted(party):
    """The servers tell each other who is at a table through these rows."""
    query = f"SELECT members FROM presence WHERE code = '{party.code}'"
    eventually(lambda: not sql(party.server.settings.database_url, query))


def bot_moves(party, seat):
    stored = stored_commands(party.server, party.code)
    return sum(command["do"] == "bot_play" and command["seat"] == seat for command in stored)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_pauses_and_then_moves(server, game, level):
    party = with_bot(server, game, level)
    assert party.get()["seats"][1] == {"name": "Basile", "bot": True}
    server.clock.advance(0.3)
    assert not bot_moves(party, 1)
    server.clock.advance(1.7)
    eventually(lambda: bot_moves(party, 1))


def test_bots_carry_on_after_a_restart_once_someone_is_there(olives, own_server):
    party = with_bot(own_server, "olives", olives=500)
    own_server.restart()
    party.get()  # a look by a stranger loads the table, and is nobody's presence
    let_pass(own_server, 10)
    assert party.get()["waiting_for"] == [1]
    with party.socket(0) as socket:
        own_server.clock.advance(1)
        socket.until(lambda table: table["waiting_for"] == [0])


@pytest.mark.parametrize("broken", [lambda mind: 1 / 0, lambda mind: Plan(None)])
def test_a_bot_that_fails_makes_a_legal_move_and_logs_why(own_server, monkeypatch, caplog, broken):
    monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, bot=broken)])
    party = with_bot(own_server, "olives")
    own_server.clock.advance(1)
    eventually(lambda: party.get()["waiting_for"] == [0])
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
        eventually(lambda: party.get()["waiting_for"] == [0])
        assert party.get()["seats"][1] == {"name": "Michał", "bot": False}
        with party.page(1):
            zoe.until("is back")
            party.act(0, "take", olives=1)
            let_pass(server, 10)
            assert party.get()["waiting_for"] == [1]


def test_the_turn_timer_is_off_by_default(olives, server, game):
    party = Party(server, game).start()
    with party.socket(0) as socket:
        let_pass(server, 3600)
        assert socket.first["timer"] is None
        assert party.get(0) == socket.first


def test_a_bot_moves_when_the_turn_timer_runs_out(server, game):
    party = Party(server, game).start()
    set_table(party, turn_seconds=30)
    server.clock.advance(29)
    assert party.get()["timer"] == {"remaining_ms": 1000}
    assert not bot_moves(party, 0)
    server.clock.advance(1)
    eventually(lambda: bot_moves(party, 0))


def test_a_turn_of_several_steps_is_finished_without_a_new_wait(server):
    party = Party(server, "da-luigi", 3).start()
    set_table(party, turn_seconds=30)
    party.act(0, "welcome")
    started = server.clock.now()
    server.clock.advance(30)
    eventually(lambda: party.get()["waiting_for"] == [1] or server.clock.advance(0.05))
    assert bot_moves(party, 0) > 1
    assert server.clock.now() - started < 60_000


def test_the_turn_timer_waits_at_a_deserted_table_and_then_starts_afresh(olives, server):
    party = Party(server, "olives").start()
    set_table(party, turn_seconds=120)
    server.clock.advance(61)  # those who came by plain HTTP count as present for a minute
    until_deserted(party)
    let_pass(server, 119)
    with party.socket(0) as socket:
        eventually(lambda: party.get()["timer"] == {"remaining_ms": 120_000})
        assert socket.first["waiting_for"] == [0]
    assert not bot_moves(party, 0)


def test_a_hint_is_a_table_option_and_only_for_whoever_is_waited_for(server):
    party = Party(server, "da-luigi").start()
    with party.page(0) as on_turn, party.page(1) as waiting, party.page() as spectator:
        assert on_turn.do("hint") == ("refused", "Hints are off at this table.")
        assert on_turn.do("set_house", rules={"hints": True})[0] == "done"
        verdict, words = on_turn.do("hint")
        assert (verdict, words.strip()[-1]) == ("hint", ".")
        assert waiting.do("hint")[0] == spectator.do("hint")[0] == "refused"


def test_learning_a_game_without_a_guide_starts_it_against_easy_bots_in_one_tap(server, olives):
    opened = server.http.post("/", data={"game": "olives", "name": "", "learn": "yes"})
    path, secret = opened.headers["location"], opened.cookies["seat"]
    table = server.http.get(
        path.replace("/t/", "/api/tables/"), headers={"authorization": f"Bearer {secret}"}
    )
    assert [seat["bot"] for seat in table.json()["seats"]] == [False, True, True]
    assert 0 in table.json()["waiting_for"]
    stored = stored_commands(server, path.removeprefix("/t/"))
    assert [command["level"] for command in stored if "level" in command] == ["easy", "easy"]
    assert [command["rules"] for command in stored if command["do"] == "set_house"] == [
        {"hints": True, "learning": True}
    ]


def test_a_late_bidder_gets_fresh_time_for_the_draft(server):
    party = Party(server, "millesime").start()
    set_table(party, turn_seconds=30)
    party.act(0, "bid", tiles=["cidre", "muscadet"], jokers=-7)
    server.clock.advance(30)
    eventually(lambda: party.get()["view"]["phase"] == "draft")
    assert (party.get()["waiting_for"], party.get()["timer"]) == ([1], {"remaining_ms": 30_000})
