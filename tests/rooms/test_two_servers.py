"""Any server can serve any table: the database is the arbiter."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from app.rooms import registry
from app.store.database import POOL_SIZE
from tests.support.party import Party, in_recital, refusal
from tests.support.server import Server, eventually, sql
from tests.support.stored import times_stored
from tests.support.wire import Wire


@pytest.fixture
def pair(database_url):
    with Server(database_url) as one, Server(database_url, clock=one.clock) as other:
        yield one, other


def has_shown(page, text):
    page.sync()
    return text in "".join(page.frames)


def test_a_player_who_joined_on_one_server_is_known_on_the_other_at_once(pair):
    party = Party(pair[0], players=1)
    elsewhere = party.through(pair[1])
    elsewhere.get()
    party.tokens.append(party.post("seats", None, name="Léa").json()["token"])
    assert elsewhere.get(1)["you"] == 1
    with elsewhere.socket(1) as socket:
        step = party.start(first_seat=1).get()["step"]
        assert socket.ask({"id": "1", "step": step, "action": {"type": "order"}})["step"] == step + 1


def test_moves_chat_and_presence_cross_over_by_hints_alone(postgres, monkeypatch):
    monkeypatch.setattr(registry, "POLL_SECONDS", 3600)
    url = postgres.new_database()
    with Server(url) as one, Server(url) as other:
        hinting = "datname = current_database() AND query ~ '^(LISTEN|SELECT set_config.*pg_notify)'"
        eventually(lambda: len(sql(url, f"SELECT pid FROM pg_stat_activity WHERE {hinting}")) == 2)
        sql(url, "UPDATE servers SET seen_at = seen_at + 3600000")  # they call in only with their rounds
        party = Party(one).start()
        with party.through(other).page(1) as there:
            party.act(0, "order")
            there.until('data-step="2"')
            with party.page(0) as here, party.page():
                here.do("say", text="Salut")
                eventually(lambda: has_shown(there, "Salut"))
                eventually(lambda: has_shown(there, "1 person is watching"))


def test_without_hints_the_rounds_bring_the_news(sqlite_url):
    with Server(sqlite_url) as one, Server(sqlite_url) as other:
        party = Party(one).start()
        with party.through(other).socket() as there:
            party.act(0, "order")
            there.until(lambda table: table["step"] == 2)
            assert one.http.delete(f"/api/tables/{party.code}", headers=party.headers(0)).status_code == 204
            assert there.until(lambda frame: "error" in frame)["error"]["code"] == "unknown_table"


def test_two_different_moves_for_one_step_on_two_servers_give_one(olives, pair):
    party = Party(pair[0], "olives", olives=1000).start()
    with ThreadPoolExecutor(2) as threads:
        for turn in range(8):
            sent = [
                threads.submit(
                    party.through(server).send, turn % 2, {"type": "take", "olives": 1}, step=turn + 1
                )
                for server in pair
            ]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]
    assert party.get() == party.through(pair[1]).get()


def test_a_time_up_counts_once(pair):
    party, _, _ = in_recital(pair[0])
    with party.socket() as here, party.through(pair[1]).socket() as there:
        pair[0].clock.advance(40)
        for socket in (here, there):
            socket.until(lambda table: table["view"]["phase"] == "deal")
    assert times_stored(party, "time_up") == 1


def test_a_bots_move_counts_once_even_when_the_step_stands_still(pair):
    party = Party(pair[0], "millesime", 1)
    party.post("bots", level="easy")
    with party.start().socket(0) as here, party.through(pair[1]).socket(0) as there:
        pair[0].clock.advance(5)
        for socket in (here, there):
            socket.until(lambda table: table["waiting_for"] == [0])
    assert times_stored(party, "bot_play") == 1


def test_moves_go_through_with_500_sockets_on_six_connections(olives, postgres):
    url = postgres.new_database()
    with Server(url) as server, ExitStack() as stack:
        parties = [Party(server, "olives", olives=1000).start() for _ in range(10)]
        sockets = [stack.enter_context(party.socket()) for party in parties for _ in range(50)]
        for party in parties:
            party.act(0, "take", olives=2)
        for socket in sockets:
            socket.until(lambda table: table["view"]["bowl"] == 998)
        others = "datname = current_database() AND pid != pg_backend_pid()"
        assert sql(url, f"SELECT count(*) FROM pg_stat_activity WHERE {others}")[0][0] <= 2 * POOL_SIZE + 2


def test_while_the_database_is_away_players_are_told_and_play_resumes_by_itself(olives, postgres):
    url = postgres.new_database()
    with Wire(postgres.port) as wire, Server(url.replace(str(postgres.port), str(wire.port))) as server:
        party = Party(server, "olives", olives=1000).start()
        move = {"step": 1, "id": "one", "actions": [{"type": "take", "olives": 1}]}
        with party.page(0) as page, party.page(1) as other:
            wire.refusing = True
            wire.cut()
            assert page.do("play", **move)[0] == "again"
            assert "999" not in other.until("The server cannot save moves right now")
            assert server.http.get("/healthz").status_code == 503
            assert refusal(party.post("start")) == (503, "database_away")
            assert server.http.get(f"/t/{party.code}").status_code == 503

            wire.refusing = False
            eventually(lambda: server.http.get("/healthz").is_success)
            # By now the move may be stored. If the clock met the outage first, it was never begun.
            assert page.do("play", **move)[0] == "done"
            other.until("999 olives")
        assert (party.get()["view"]["bowl"], times_stored(party, "play")) == (999, 1)
