"""Postgres URLs as hosting services hand them out."""

import shutil

import pytest
from sqlalchemy import text

from app.store.database import CannotStart, Database
from tests.hosting.commands import run
from tests.support.postgres import Postgres

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def with_tls(postgres):  # asked for, so that a missing Postgres is reported as everywhere
    """Its certificate is for 127.0.0.1, and signed by itself."""
    server = Postgres()
    data = server.folder / "data"
    names = ("-subj", "/CN=database", "-addext", "subjectAltName=IP:127.0.0.1")
    key = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "server.key")
    run("openssl", "req", "-x509", *key, *names, "-out", "server.crt", cwd=data)
    shutil.chown(data / "server.key", data.owner())
    with (data / "postgresql.conf").open("a") as settings:
        settings.write("ssl = on\n")
    with server:
        yield server


async def ask(server, query, what="ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()", host="127.0.0.1"):
    database = Database(f"postgres://tablee:secret@{host}:{server.port}/postgres?{query}")
    try:
        await database.adapt_to_pooler()
        return (await database.run(text(f"SELECT {what}")))[0][0]
    finally:
        await database.close()


@pytest.mark.parametrize(
    ("query", "warned_of"),
    [
        ("sslmode=require&channel_binding=require", "Nothing proves who the server is"),
        ("ssl=true&connect_timeout=10&gssencmode=disable", None),
        ("pgbouncer=true&connection_limit=1&schema=public", "no effect: connection_limit"),
        ("keepalives=1&keepalives_idle=30&gssencmode=prefer", "keepalives, keepalives_idle, gssencmode"),
    ],
)
async def test_it_connects_and_warns_of_what_it_cannot_honour(with_tls, caplog, query, warned_of):
    assert await ask(with_tls, query) is True
    assert warned_of in caplog.text if warned_of else not caplog.text


async def test_settings_of_the_server_still_reach_it(postgres):
    assert await ask(postgres, "options=-c%20work_mem%3D7MB", "current_setting('work_mem')") == "7MB"


@pytest.mark.parametrize(
    "query", ["ssl=true", "ssl=1&sslmode=prefer", "channel_binding=require", "sslrootcert=system"]
)
async def test_a_url_that_asks_for_tls_never_connects_without(postgres, query):
    with pytest.raises(CannotStart, match="rejected SSL"):
        await ask(postgres, query)


async def test_the_systems_roots_are_checked_with_the_hosts_name(with_tls, monkeypatch):
    query = "sslmode=require&sslrootcert=system"
    with pytest.raises(CannotStart, match=r"self.signed"):
        await ask(with_tls, query)
    monkeypatch.setenv("SSL_CERT_FILE", str(with_tls.folder / "data/server.crt"))
    assert await ask(with_tls, query) is True
    with pytest.raises(CannotStart, match="Hostname mismatch"):
        await ask(with_tls, query, host="localhost")


@pytest.mark.parametrize(
    "option",
    [
        "gssencmode=require",
        "require_auth=md5",
        "sslmod=require",
        "ssl=maybe",
        "connect_timeout=soon",
        "sslcert=no",
    ],
)
async def test_an_option_that_cannot_be_honoured_safely_is_refused_by_name(postgres, option):
    with pytest.raises(CannotStart, match=f"database URL.*{option.partition('=')[0]}") as refusal:
        await ask(postgres, option)
    assert "secret" not in str(refusal.value)
