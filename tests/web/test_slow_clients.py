"""Connections that say nothing, and bodies that never end."""

import socket
import time
from contextlib import ExitStack

import httpx
import pytest

from app.cli import silence_guard
from app.web.http import bodies
from tests.support.party import Party
from tests.support.server import Server
from tests.support.sockets import JsonSocket

HEALTH = b"GET /healthz HTTP/1.1\r\nhost: here\r\n\r\n"


def sending(server, data):
    connection = socket.create_connection(("127.0.0.1", server.settings.port), timeout=15)
    connection.sendall(data)
    return connection


def stalled(path):
    return f"POST {path} HTTP/1.1\r\nhost: here\r\ncontent-length: 9000\r\n\r\nthe first bytes".encode()


def until_closed(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


@pytest.mark.parametrize("path", ["/api/tables", "/r", "/api/sets"])
def test_a_body_that_stalls_is_refused_and_its_connection_closed(server, monkeypatch, path):
    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.05)
    with sending(server, stalled(path)) as connection:
        answer = until_closed(connection)
    assert answer.startswith(b"HTTP/1.1 408")
    assert b"connection: close" in answer
    assert b"took too long" in answer


@pytest.mark.parametrize(("path", "allowed"), [("/r", 20), ("/api/sets", 100)])
def test_uploads_are_counted_before_they_are_read(sqlite_url, path, allowed):
    with Server(sqlite_url, rate_limits=True) as server, ExitStack() as stack:
        for _ in range(allowed):
            stack.enter_context(sending(server, stalled(path)))
        assert server.http.get("/healthz").is_success  # by now the server has seen them all
        assert stack.enter_context(sending(server, stalled(path))).recv(12) == b"HTTP/1.1 429"


def test_silent_connections_are_closed_but_not_sockets_or_requests_under_way(sqlite_url, monkeypatch):
    monkeypatch.setattr(silence_guard, "SILENT_SECONDS", 1.5)
    with Server(sqlite_url) as server, ExitStack() as stack:
        server.http.headers["connection"] = "close"  # or it would keep one for longer than this server
        party = Party(server)
        watcher = stack.enter_context(JsonSocket(server, party.code, None))
        under_way = stack.enter_context(sending(server, stalled("/api/tables")))
        later = stack.enter_context(sending(server, HEALTH))
        assert later.recv(12) == b"HTTP/1.1 200"
        time.sleep(0.1)  # uvicorn's own countdown starts with the answer, and the next byte stops it for good
        later.sendall(HEALTH[:9])
        silent, half_said = (stack.enter_context(sending(server, data)) for data in (b"", HEALTH[:-2]))
        assert until_closed(silent) == until_closed(half_said) == b""
        assert until_closed(later).endswith(b"ok\n")

        under_way.sendall(b" " * (9000 - len("the first bytes")))
        assert under_way.recv(12) == b"HTTP/1.1 422"
        party.start()
        watcher.until(lambda table: table.get("waiting_for"))


def test_the_server_keeps_an_idle_connection_for_longer_than_a_client_does(server):
    with sending(server, HEALTH) as connection:
        time.sleep(httpx.Limits().keepalive_expiry + 0.5)
        connection.sendall(HEALTH.replace(b"host", b"connection: close\r\nhost"))
        assert until_closed(connection).count(b"HTTP/1.1 200") == 2
