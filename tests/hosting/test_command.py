"""The command, from its greeting to its end."""

import io
import re
import sys

import httpx
import psutil
import pytest
import segno

from tests.hosting.commands import gone, link, run, sql
from tests.support.party import Party
from tests.support.postgres import free_port
from tests.support.process import TABLEE, ServerProcess
from tests.support.server import eventually
from tests.support.sockets import JsonSocket


@pytest.mark.skipif(sys.platform == "win32", reason="the data folder cannot be moved by a variable")
def test_with_no_settings_it_keeps_tables_in_the_data_folder_and_says_where_it_is(tmp_path):
    with ServerProcess(None, HOME=str(tmp_path), XDG_DATA_HOME="") as server:
        party = Party(server).start()
        assert server.output.splitlines() == [
            f"Tablée is open at http://127.0.0.1:{server.port}",
            "To let phones on your network in, add --host 0.0.0.0",
        ]
        assert server.http.get("/healthz").status_code == 200
        assert server.http.get("/metrics").status_code == 404
        assert link(server, **{"x-forwarded-host": "a.example"}).startswith("http://a.example/t/")
    [database] = tmp_path.rglob("tablee/tablee.sqlite3")
    assert party.code in sql(f"sqlite:///{database}", "SELECT code FROM tables")


def test_variables_set_the_server_up(tmp_path):
    port = free_port()
    with ServerProcess(
        None,
        "serve",
        port=None,
        cwd=tmp_path,
        TABLEE_PORT=str(port),
        TABLEE_DATABASE_URL="sqlite:///new folder/games.db",
        TABLEE_PUBLIC_URL="https://Games.Example.org:443/",
        TABLEE_METRICS="on",
    ) as server:
        assert server.port == port
        assert link(server).startswith("https://games.example.org/t/")
        assert "Friends reach it at https://games.example.org\n" in server.output
        assert server.http.get("/metrics").status_code == 200
    assert (tmp_path / "new folder/games.db").exists()


def test_flags_win_over_variables_and_only_a_trusted_proxy_is_believed(sqlite_url):
    flags = ("--trusted-proxies", "10.0.0.0/8")
    variables = {"TABLEE_TRUSTED_PROXIES": "*", "TABLEE_DATABASE_URL": "nonsense", "TABLEE_PORT": "none"}
    with ServerProcess(sqlite_url, *flags, **variables) as server:
        claims = {"x-forwarded-host": "a.example", "x-forwarded-proto": "https"}
        assert link(server, **claims).startswith(f"{server.url}/t/")


def test_on_a_home_network_the_terminal_and_the_pages_give_an_address_for_phones(sqlite_url):
    found = {address.address for addresses in psutil.net_if_addrs().values() for address in addresses}
    own = {ip for ip in found if "." in ip and not ip.startswith(("127.", "169.254."))}
    if not own:
        pytest.skip("this computer is on no network")
    with ServerProcess(sqlite_url, "--host", "0.0.0.0") as server:
        party = Party(server)
        hosts = (f"localhost:{server.port}", "localhost")  # a browser leaves out port 80
        pages = [server.http.get(f"/t/{party.code}", headers={"host": host}).text for host in hosts]
    address, host = re.search(rf"Friends reach it at (http://(\S+):{server.port})\n", server.output).groups()
    segno.make(address, micro=False).terminal(drawn := io.StringIO(), compact=True, border=2)
    assert host in own
    assert drawn.getvalue() in server.output
    for page in pages:
        assert f"{address}/t/{party.code}" in page
        assert "localhost" not in page


@pytest.mark.parametrize("stop", [ServerProcess.terminate, ServerProcess.interrupt])
def test_a_signal_stops_it_in_silence_with_sockets_open_and_a_bot_thinking(sqlite_url, stop):
    with ServerProcess(sqlite_url) as server:
        party = Party(server, "millesime", players=1)
        party.post("bots", level="hard")
        with JsonSocket(server, party.code, party.tokens[0]) as socket:
            party.start()
            socket.until(lambda table: table.get("waiting_for") == [0])
            greeting, workers = server.output, psutil.Process(server.pid).children()
            assert stop(server) == 0
            assert socket.socket.close_code == 1012  # "service restart"
    assert server.output == greeting
    assert workers
    eventually(lambda: all(map(gone, workers)))
    assert sql(sqlite_url, "SELECT id FROM servers") == []
    with pytest.raises(httpx.ConnectError):
        httpx.get(server.url, trust_env=False)


def test_help_names_the_arena_and_version_names_the_release():
    assert "tablee arena" in run(TABLEE, "--help")
    assert re.fullmatch(r"tablee \d+\.\d+\S*\n", run(TABLEE, "--version"))
