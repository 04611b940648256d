"""Slow tables move with nobody there, on any server, whatever a crash left behind."""

import pytest

from app.rooms import sweeper
from app.store.database import Unavailable
from app.tables.commands.chat import Say
from tests.support.party import Party
from tests.support.server import Server, eventually, sql
from tests.support.statements import statements_to
from tests.support.stored import times_stored

DAYS = {"pace": "days", "turn_seconds": 3600}


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(sweeper, "GRACE_SECONDS", 0.05)


def count(url, rows):
    return sql(url, f"SELECT count(*) FROM {rows}")[0][0]


def is_summarized(url):
    return count(url, "summaries WHERE seq = (SELECT max(seq) FROM entries)") == 1


def never_summarize(server):
    """As if the server died between each entry and its summary."""

    async def fail(changes):
        raise Unavailable

    server.site.rooms.services.summarizer.hooks.append(fail)


def test_a_deadline_falls_after_a_restart_with_nobody_there(database_url):
    with Server(database_url) as server:
        party = Party(server, "millesime", settings=DAYS).start()
        eventually(lambda: is_summarized(database_url))
        server.restart()
        assert not server.site.rooms.loaded
        server.clock.advance(3600)
        eventually(lambda: server.clock.advance(1) or times_stored(party, "bot_play") == 2)


def test_another_server_mends_what_a_crash_left_and_runs_the_hook_for_it(database_url):
    told = []

    async def hook(changes):
        told.extend((change.before, change.after.status) for change in changes)

    with Server(database_url) as other:
        other.site.rooms.services.summarizer.hooks.append(hook)
        with Server(database_url, clock=other.clock) as dying:
            never_summarize(dying)
            with other.frozen():
                party = Party(dying, "millesime", settings=DAYS).start()
                dying.stop()
        eventually(lambda: is_summarized(database_url))
        assert told == [(None, "playing")]
        other.clock.advance(3600)
        eventually(lambda: other.clock.advance(1) or times_stored(party, "bot_play") == 2)


def test_tables_from_before_summaries_get_theirs_and_no_room_is_loaded_for_it(sqlite_url, monkeypatch):
    monkeypatch.setattr(sweeper, "SURVEY_PAGE", 2)
    with Server(sqlite_url) as server:
        for _ in range(5):
            Party(server).start()
    sql(sqlite_url, "DELETE FROM summaries")
    sql(sqlite_url, "DELETE FROM marks")
    with Server(sqlite_url) as server:
        eventually(lambda: count(sqlite_url, "summaries WHERE seq = 3") == 5)
        assert not server.site.rooms.loaded


def test_a_faulty_hook_is_logged_and_holds_up_no_summary(sqlite_url, caplog):
    async def faulty(changes):
        raise ValueError

    with Server(sqlite_url) as server:
        server.site.rooms.services.summarizer.hooks.append(faulty)
        Party(server)
        eventually(lambda: is_summarized(sqlite_url))
    assert "A hook of the summaries failed" in caplog.text


def test_a_table_is_marked_once_for_many_moves_and_an_idle_sweeper_only_reads(sqlite_url):
    def sweepers():
        return [statement for statement in statements if "marks" in statement or "summaries" in statement]

    with Server(sqlite_url) as server, statements_to(sqlite_url) as statements:
        party = Party(server, "millesime", settings=DAYS).start()
        for _ in range(5):
            party.command(0, Say("Hello"))
        assert sum(statement.startswith("INSERT INTO marks") for statement in statements) == 1
        eventually(lambda: is_summarized(sqlite_url))
        sql(sqlite_url, "UPDATE marks SET made_at = 0")
        eventually(lambda: count(sqlite_url, "marks") == 0)
        statements.clear()
        eventually(lambda: len(sweepers()) > 20)
        assert {statement.split()[0] for statement in sweepers()} == {"SELECT"}
