"""Idle servers leave the database alone, and timers are none the worse for it."""

import time

import pytest

from app.rooms import expiry, presence, registry, sweeper
from app.store import activity, clock, timekeeper
from tests.support.card_sets import upload
from tests.support.party import Party
from tests.support.push_service import PushService
from tests.support.server import Server, eventually, sql
from tests.support.slow import DAY
from tests.support.sockets import JsonSocket
from tests.support.statements import statements_to
from tests.support.subscribers import Subscribers


@pytest.fixture(autouse=True)
def quick_to_rest(monkeypatch):
    for module in (activity, clock, timekeeper):
        monkeypatch.setattr(module, "QUIET", 200)
    monkeypatch.setattr(timekeeper, "TICK", 50)
    monkeypatch.setattr(clock, "LONGEST_GAP", 700)
    monkeypatch.setattr(expiry, "ROUND_SECONDS", 0.2)
    monkeypatch.setattr(presence, "AFTER_A_CALL", 0)
    monkeypatch.setattr(registry, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.05)


def rests(server):
    return server.site.rooms.services.store.activity.resting


def stays_awake(server):
    return not any(time.sleep(0.05) or rests(server) for _ in range(10))


def silent_for(seconds, statements):
    statements.clear()
    time.sleep(seconds)
    return not statements


def test_an_idle_server_asks_nothing_and_a_deadline_runs_all_the_same(database_url):
    with statements_to(database_url) as statements, Server(database_url, clock=False, keep_days=30) as server:
        party = Party(server, "millesime", settings={"pace": "days", "turn_seconds": DAY}).start()
        began, before = time.monotonic(), party.get()["timer"]["remaining_ms"]
        assert statements
        eventually(lambda: server.http.get("/healthz").is_success and silent_for(1.1, statements))
        passed = before - party.get()["timer"]["remaining_ms"]
        assert 1100 <= passed <= (time.monotonic() - began) * 1000 + 100


def test_a_resting_server_calls_in_while_a_deadline_runs_and_wakes_for_it(sqlite_url, monkeypatch):
    monkeypatch.setattr(timekeeper, "LONGEST_REST", 300)
    with Server(sqlite_url, clock=False) as server:
        Party(server, "millesime", settings={"pace": "days", "turn_seconds": DAY}).start()
        eventually(lambda: rests(server))
        sql(sqlite_url, f"UPDATE clock SET play = play + {DAY * 1000}")
        eventually(lambda: sql(sqlite_url, """SELECT seq FROM entries WHERE body LIKE '%"bot_play"%'"""))


def test_one_visitor_keeps_all_servers_awake_though_the_database_hung_up_on_them(postgres):
    url = postgres.new_database()
    with (
        statements_to(url) as statements,
        Server(url, clock=False) as first,
        Server(url, clock=False) as second,
    ):
        party = Party(first)
        eventually(lambda: silent_for(0.6, statements))
        pooled = "datname = current_database() AND pid != pg_backend_pid() AND query !~* 'notify|listen'"
        assert sql(url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {pooled}")
        with JsonSocket(first, party.code):
            assert first.http.get("/healthz").status_code == 200
            eventually(lambda: stays_awake(second) and stays_awake(first))
        eventually(lambda: rests(first) and rests(second))


def test_a_resting_server_wakes_to_try_a_notification_again(sqlite_url):
    with PushService() as service, Server(sqlite_url, clock=False, push_origins=service.origin) as server:
        party = Subscribers(server, service)
        party.inboxes[0].answers.append((429, {"retry-after": "2"}))
        party.start()
        eventually(lambda: rests(server))
        assert party.inboxes[0].next()["kind"] == "first_turn"


@pytest.mark.parametrize(("rows", "last_use"), [("entries", "stored_at"), ("card_sets", "used_at")])
def test_a_resting_server_wakes_to_expire_a_table_or_a_set(sqlite_url, rows, last_use):
    with Server(sqlite_url, clock=False, keep_days=1) as server:
        Party(server)
        server.http.post("/api/sets", **upload("garcon", "Menu")).raise_for_status()
        assert sql(sqlite_url, f"UPDATE {rows} SET {last_use} = {last_use} - {(DAY - 2) * 1000} RETURNING 1")
        server.restart()
        eventually(lambda: not sql(sqlite_url, f"SELECT 1 FROM {rows}"))
