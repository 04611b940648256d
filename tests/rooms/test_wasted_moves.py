"""Moves that bring the end no nearer are limited, so that every game fits its record."""

import json

import pytest

from app.tables.commands import playing
from app.web.http.bodies import LONGEST_RECORD
from engine import record, registry
from engine.da_luigi.actions import Buy, Push, SeatGuest, Welcome
from engine.garcon.actions import Say
from engine.garcon.components import NAMES_AT_ONCE
from engine.garcon.items import MENU
from engine.match import Match, Move, Setup
from tests.engine.da_luigi.positions import selling, table
from tests.support.party import Party, in_recital, refusal
from tests.support.server import Server

REFUSED = (429, "too_many_wasted_moves")
NAME_OF = {item.id: item.names["en"] for item in MENU}


@pytest.fixture
def three_allowed(monkeypatch):
    monkeypatch.setattr(playing, "MOST_WASTED_MOVES", 3)


def say(party, seat, text):
    return party.send(seat, {"type": "name", "text": text})


def test_unmatched_and_repeated_names_are_limited_while_the_game_goes_on(server, three_allowed):
    party, challenger, cards = in_recital(server)
    seat, other = (challenger + 1) % 3, (challenger + 2) % 3
    right, wrong = NAME_OF[cards[0]], next(name for item, name in NAME_OF.items() if item not in cards)
    for text in (right, wrong, right, wrong, "xqzzy"):
        assert say(party, seat, text).status_code == 200
    assert [refusal(say(party, seat, text)) for text in (right, wrong, "xqzzy")] == [REFUSED] * 3
    assert say(party, seat, NAME_OF[cards[1]]).status_code == 200
    assert say(party, other, "xqzzy").status_code == 200

    def reciting_again(table):
        return table["view"]["round"] > this_round and seat in (table["view"]["recital"] or {}).get(
            "reciters", ()
        )

    this_round = party.get()["view"]["round"]
    party.play_until(reciting_again)
    assert refusal(say(party, seat, "xqzzy")) == REFUSED


def test_a_stored_game_beyond_the_limit_still_loads(sqlite_url, monkeypatch):
    with Server(sqlite_url) as server:
        party, challenger, _ = in_recital(server)
        for _ in range(5):
            party.act((challenger + 1) % 3, "name", text="xqzzy")
        before = party.get()
        monkeypatch.setattr(playing, "MOST_WASTED_MOVES", 3)
        server.restart()
        assert party.get() == before
        assert refusal(say(party, (challenger + 1) % 3, "xqzzy")) == REFUSED


def test_a_bid_may_be_changed_any_number_of_times(server, three_allowed):
    party = Party(server, "millesime").start()
    bid = {"type": "bid", "tiles": ["cidre", "medoc"], "jokers": 0}
    assert {party.send(0, bid).status_code for _ in range(6)} == {200}


@pytest.mark.parametrize(
    ("state", "actions", "wasted"),
    [
        pytest.param(table("60:g70(wine)"), [Buy(1, 1)], {0: 1}, id="free and of no use"),
        pytest.param(table("60:g70(wine)", stalls=selling("wine")), [Buy(1, 1)], {}, id="serves a guest"),
        pytest.param(table("60:g70(wine)"), [Buy(2, 1), Push(60)], {}, id="costs a clock"),
        pytest.param(table("60:g70(wine)", pile="", last_turns=2), [Buy(1, 1)], {}, id="final round"),
        pytest.param(table("60:g70(wine)"), [Welcome(), SeatGuest(1)], {}, id="welcome"),
    ],
)
def test_a_purchase_in_da_luigi_is_wasted_if_it_could_be_made_for_ever(state, actions, wasted):
    match = Match(registry.games()["da-luigi"], Setup({}, 2, 0, "seed"), state)
    for action in actions:
        match = match.play(0, action)
    assert match.wasted == wasted


def test_all_the_names_that_a_table_may_waste_fill_at_most_half_a_record_file():
    garcon, longest = registry.games()["garcon"], max(NAME_OF, key=len)
    moves = (Move(0, Say((longest,) * NAMES_AT_ONCE)),) * playing.MOST_WASTED_MOVES * garcon.max_seats
    file = record.to_json(record.Record(Match(garcon, Setup({}, 2, 0, "seed"), None, moves=moves), ()))
    assert len(json.dumps(file)) < LONGEST_RECORD / 2
