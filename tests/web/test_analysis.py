"""The review of a finished game, through the JSON interface."""

import pytest

from app.review import reviews, worker
from engine import record
from tests.support.devices import only_on
from tests.support.party import Party
from tests.support.server import Server, eventually, sql


def analysis(server, party):
    return server.http.get(f"/api/tables/{party.code}/analysis")


def worked_out(server, party):
    return eventually(lambda: (answer := analysis(server, party)).status_code != 202 and answer, seconds=60)


def short_game(server):
    party = Party(server, "millesime", rounds=2).start()
    party.play_until()
    return party


def test_a_running_game_is_not_analysed(server):
    answer = analysis(server, Party(server, "da-luigi").start())
    assert (answer.status_code, answer.json()["error"]["code"]) == (409, "no_record")


def test_a_review_is_worked_out_when_asked_for_then_stored_and_deleted_with_its_table(own_server):
    server, party = own_server, short_game(own_server)
    stored = "select count(*) from reviews"
    assert sql(server.settings.database_url, stored) == [(0,)]
    first = analysis(server, party)
    assert (first.status_code, first.json()) == (202, {"progress": 0})

    review = worked_out(server, party).json()
    game = record.read(server.http.get(f"/api/tables/{party.code}/record").content)
    positions = list(game.positions())
    assert [sum(chances) for chances in review["chances"]] == pytest.approx([1] * len(positions))
    assert any(decision["loss"] for decision in review["decisions"])
    for decision in review["decisions"]:
        seat, before = decision["seat"], positions[decision["move"]]
        assert game.match.moves[decision["move"]].seat == seat
        assert before.game.restore(decision["best"]) in before.game.legal(before.view(seat))

    eventually(lambda: sql(server.settings.database_url, stored) == [(1,)])
    server.restart()
    assert analysis(server, party).json() == review
    assert server.http.delete(f"/api/tables/{party.code}", headers=party.headers(0)).status_code == 204
    assert sql(server.settings.database_url, stored) == [(0,)]


@only_on("sqlite")
def test_a_full_queue_refuses_and_the_game_is_reviewed_later(own_server, monkeypatch):
    server = own_server  # the shared one may still be reviewing an earlier test's game
    monkeypatch.setattr(reviews, "MOST_QUEUED", 1)
    first, second = short_game(server), short_game(server)
    assert analysis(server, first).status_code == 202
    refused = analysis(server, second)
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "too_many_reviews")
    assert worked_out(server, first).status_code == 200
    eventually(lambda: analysis(server, second).status_code != 429)


def test_a_game_without_an_analyser_has_no_review(server, olives):
    party = Party(server, "olives").start()
    party.play_until()
    answer = analysis(server, party)
    assert (answer.status_code, answer.json()["error"]["code"]) == (409, "no_review")


def test_a_review_that_takes_too_long_is_stopped_and_said_to_have_failed(sqlite_url, monkeypatch, caplog):
    monkeypatch.setattr(worker, "LONGEST_WAIT", 0)
    with Server(sqlite_url) as server:
        answer = worked_out(server, short_game(server))
    assert (answer.status_code, answer.json()["error"]["code"]) == (500, "review_failed")
    assert "took too long" in caplog.text
