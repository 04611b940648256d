import gc
import logging

import pytest

from app.review import worker
from engine import registry
from tests.olives.game import GAME as OLIVES
from tests.support.needs import need
from tests.support.postgres import HOW_TO_INSTALL, Postgres, programs
from tests.support.server import Server

pytest_plugins = ["tests.support.browser", "tests.support.slow"]

# asyncpg leaves this behind when a server stops while it connects to Postgres. It is logged whenever the
# garbage is next collected, and so during some later test.
_ABANDONED_CONNECTION = "<Future finished exception=ConnectionError('unexpected connection_lost() call')>"


def pytest_collection_finish():
    """All that is imported by now stays for good, so the garbage collector need not look at it again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def reviews_get_their_share(monkeypatch):
    """The tests keep every core busy, which would leave a process of the lowest priority waiting."""
    monkeypatch.setattr(worker, "NICENESS", 0)


@pytest.fixture(scope="session")
def postgres():
    need(programs(), "Postgres", HOW_TO_INSTALL)
    with Postgres() as running:
        yield running


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/tablee.sqlite3"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, sqlite_url):
    """An empty database of each kind."""
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('shared')}/tablee.sqlite3") as running:
        yield running


@pytest.fixture
def server(shared_server, caplog):
    """One that earlier tests have used, so that its templates are compiled. It must log no error."""
    shared_server.reseed("seed")
    shared_server.http.cookies.clear()
    yield shared_server
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [error for error in errors if _ABANDONED_CONNECTION not in error]


@pytest.fixture
def own_server(database_url):
    """A server of this test's own, on each kind of database."""
    with Server(database_url) as running:
        yield running


@pytest.fixture
def olives(monkeypatch):
    """Registers the tiny game that only the tests know."""
    monkeypatch.setattr(registry, "VERSIONS", [*registry.VERSIONS, OLIVES])


@pytest.fixture(params=list(registry.games()))
def game(request):
    """The id of each game."""
    return request.param


@pytest.fixture
def anyio_backend():
    return "asyncio"
