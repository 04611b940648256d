"""`tablee --platform`, and what other hosts of containers do to a server."""

import os
import socket

import pytest

from app.cli.modes import settings_for
from tests.hosting.commands import link, sql
from tests.support.postgres import free_port
from tests.support.process import ServerProcess
from tests.support.server import Server

POSTGRES = "postgresql://zoe@db/games"
IMAGE = {"TABLEE_HOST": "0.0.0.0", "TABLEE_PORT": "8000", "TABLEE_DATABASE_URL": "sqlite:////data/t.sqlite3"}


@pytest.fixture
def settings(monkeypatch):
    """Those of a container with these variables, and a volume at /data."""
    monkeypatch.setattr(os.path, "ismount", lambda path: str(path) in ("/", "/data", "/tmp"))

    def read(flags, **variables):
        for name, value in ({"PORT": "", "DATABASE_URL": ""} | IMAGE | variables).items():
            monkeypatch.setenv(name, value)
        return settings_for(flags)

    return read


def counted_apart(http):
    """Whether one visitor runs out of guesses whatever they claim, and leaves the next one's alone."""

    def guess(forwarded):
        return http.get("/api/tables/K7QM2XRD", headers={"x-forwarded-for": forwarded}).status_code

    return 429 in (guess(f"10.0.0.{n}, 198.51.100.1") for n in range(100)) and guess("198.51.100.2") == 404


def test_it_takes_the_platforms_port_and_database_and_believes_only_the_last_hop(postgres):
    port, database = free_port(), postgres.new_database()
    variables = IMAGE | {"PORT": str(port), "DATABASE_URL": database, "TABLEE_RATE_LIMITS": "on"}
    with ServerProcess(None, "--platform", port=None, **variables) as server:
        assert server.output == f"Tablée is open at http://127.0.0.1:{port}\n"
        url = link(server, **{"x-forwarded-proto": "http, https", "x-forwarded-host": "a.example, b.example"})
        assert url.startswith("https://b.example/t/")
        assert counted_apart(server.http)
    assert sql(database, "SELECT code FROM tables") == [url.rpartition("/")[2]]


def test_without_the_flag_the_platforms_variables_mean_nothing(settings):
    read = settings({}, PORT="9000", DATABASE_URL=POSTGRES)
    assert (read.port, read.database_url) == (8000, IMAGE["TABLEE_DATABASE_URL"])
    assert read.trusted_proxies == "127.0.0.1,::1"


def test_flags_and_named_proxies_win_over_the_platform(settings):
    variables = {"TABLEE_PLATFORM": "on", "PORT": "9000", "DATABASE_URL": POSTGRES}
    assert settings({}, **variables).host == ("::" if socket.has_dualstack_ipv6() else "0.0.0.0")
    assert settings({"port": "7000"}, **variables).port == 7000
    assert settings({"trusted_proxies": "10.0.0.0/8"}, **variables).trusted_proxies == "10.0.0.0/8"
    assert settings({"trusted_proxies": "*"}, **variables).trusted_proxies == "last-hop"
    with pytest.raises(SystemExit, match=r"^tablee: PORT: "):
        settings({}, **variables | {"PORT": "web"})


@pytest.mark.parametrize("url", ["", "sqlite:///t.db", "sqlite:////app/t.db", "sqlite:////tmp/t.db"])
def test_a_sqlite_file_that_a_deploy_would_lose_is_refused(settings, url):
    with pytest.raises(SystemExit, match=r"throw away\. Set DATABASE_URL"):
        settings({"platform": True}, DATABASE_URL=url)


def test_a_sqlite_file_on_a_volume_or_named_by_the_flag_is_taken(settings):
    url = "sqlite:////data/games/t.db"
    assert settings({"platform": True}, DATABASE_URL=url).database_url == url
    assert settings({"platform": True, "database_url": "sqlite:///t.db"}).database_url == "sqlite:///t.db"


def test_the_variable_by_which_kubernetes_tells_of_a_service_is_no_port(settings):
    assert settings({}, TABLEE_PORT="tcp://10.96.0.7:80").port == 8000


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this computer has no IPv6")
@pytest.mark.parametrize(("proxies", "trusted"), [("127.0.0.1,::1", True), ("10.0.0.0/8,::1", False)])
def test_an_ipv4_proxy_is_known_to_a_server_that_listens_on_ipv6_too(sqlite_url, proxies, trusted):
    with Server(sqlite_url, host="::", trusted_proxies=proxies, rate_limits=True) as server:
        url = link(server, **{"x-forwarded-proto": "https", "x-forwarded-host": "a.example"})
        assert url.startswith("https://a.example/t/" if trusted else "http://")
        assert counted_apart(server.http) == trusted
