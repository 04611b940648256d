"""Starting on a database, and expiring its tables."""

from contextlib import ExitStack

from app.rooms import codes
from tests.hosting.commands import sql
from tests.support.party import Party
from tests.support.process import ServerProcess
from tests.support.server import Server, eventually
from tests.support.slow import DAY


def status(server, party):
    return server.http.get(f"/api/tables/{party.code}").status_code


def test_servers_that_start_together_migrate_once(database_url):
    # With Postgres, one of them is given the URL as hosting services write it.
    other_spelling = database_url.replace("postgresql://", "postgres://")
    other_spelling += "?sslmode=disable" if other_spelling != database_url else ""
    servers = [ServerProcess(url) for url in (database_url, other_spelling)]
    with ExitStack() as stack:
        for server in servers:
            stack.push(server.launch())
        first, second = (server.wait_until_open() for server in servers)
        assert status(second, Party(first)) == 200
    assert sql(database_url, "SELECT count(*) FROM clock") == ["1"]
    assert sql(database_url, "SELECT count(*) FROM alembic_version") == ["1"]


def test_tables_expire_only_with_keep_days_and_their_codes_stay_taken(database_url, monkeypatch):
    with Server(database_url) as server:
        old, recent = Party(server), Party(server)
        sql(database_url, f"UPDATE entries SET stored_at = stored_at - {31 * DAY * 1000}")
        recent.start()
        server.restart()
        assert status(server, old) == 200

    with ServerProcess(database_url, "--keep-days", "30") as server:
        assert (status(server, old), status(server, recent)) == (404, 200)
        assert server.http.get(f"/t/{old.code}").status_code == 404
    assert sql(database_url, "SELECT DISTINCT code FROM entries") == [recent.code]

    draws, new_code = [old.code], codes.new_code
    monkeypatch.setattr(codes, "new_code", lambda length: draws.pop() if draws else new_code(length))
    with Server(database_url) as server:
        assert Party(server).code != old.code
    assert not draws


def test_a_table_expires_under_a_running_server(sqlite_url):
    with Server(sqlite_url, keep_days=10 / DAY) as server:
        party = Party(server)
        assert status(server, party) == 200
        sql(sqlite_url, f"UPDATE entries SET stored_at = stored_at - {DAY * 1000}")
        eventually(lambda: status(server, party) == 404)
