"""Sockets whose clients are slow, gone or flooding cost little, and hold up nobody."""

import asyncio
import json
import socket
import struct
import tracemalloc

import httpx
import pytest
from websockets.sync.client import connect

from app.cli import socket_guard
from app.main import open_app
from app.settings import Settings
from tests.support.party import Party
from tests.support.server import Server, eventually


@pytest.fixture
def server(sqlite_url):
    """Its sockets have small buffers, which are soon full."""
    with Server(sqlite_url, metrics=True) as server:
        server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        yield server


def handshake(party):
    return (
        f"GET /t/{party.code}/ws HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()


def deaf_socket(server):
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.settimeout(15)
    deaf.connect(("127.0.0.1", server.settings.port))
    return deaf


def test_a_client_that_does_not_read_holds_up_nobody_and_later_skips_to_the_newest(server):
    party = Party(server)
    url = f"ws://127.0.0.1/t/{party.code}/ws"
    with connect(url, sock=deaf_socket(server), max_queue=1, compression=None, close_timeout=0) as slow:
        slow.recv()
        with party.page(0) as talker:
            for number in range(200):
                assert talker.do("say", text=f"{number}" + "🥐" * 290)[0] == "done"
        skipped_to = next(count for count in range(200) if "199🥐" in slow.recv(15))
        assert skipped_to < 100  # about 55 fit into the buffers


def test_a_client_that_never_reads_is_dropped(server, monkeypatch):
    monkeypatch.setattr(socket_guard, "STUCK_SECONDS", 0.5)
    party = Party(server)
    with deaf_socket(server) as deaf:
        deaf.sendall(handshake(party))
        eventually(lambda: server.metric("tablee_sockets") == 1)
        with party.page(0) as talker:
            for _ in range(100):
                talker.do("say", text="🥐" * 290)
        eventually(lambda: server.metric("tablee_sockets") == 0, seconds=8)  # sooner than a missed ping


def test_a_client_that_pings_and_never_reads_is_dropped(server):
    with deaf_socket(server) as deaf:
        deaf.sendall(handshake(Party(server)))
        assert b" 101 " in deaf.recv(20)
        ping = b"\x89\xfd" + bytes(4 + 125)
        with pytest.raises(ConnectionError):
            for _ in range(500):  # 65 MB at most
                deaf.sendall(ping * 1000)


def test_messages_that_inflate_a_thousandfold_are_unpacked_only_as_they_are_answered(server):
    with Party(server).socket(0) as client:
        huge = " " * 1_000_000
        tracemalloc.start()
        try:
            with server.frozen():  # so that it finds all of them in one read
                for _ in range(40):
                    client.socket.send(huge)
            assert {json.loads(client.receive())["error"]["code"] for _ in range(40)} == {"too_large"}
            assert tracemalloc.get_traced_memory()[1] < 15_000_000
        finally:
            tracemalloc.stop()


def test_open_sockets_are_told_that_their_table_was_deleted(server):
    party = Party(server)
    with party.page(0) as page, party.socket(1) as program:
        assert server.http.delete(f"/api/tables/{party.code}", headers=party.headers(0)).status_code == 204
        assert program.until(lambda frame: "error" in frame)["error"]["code"] == "unknown_table"
        assert page.until('data-verdict="gone"')


def test_a_client_that_hangs_up_during_the_handshake_leaves_no_error_and_no_socket(server, caplog):
    party = Party(server)
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", server.settings.port)) as hasty:
            hasty.sendall(handshake(party))
            hasty.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # a reset
    with party.page(0):
        eventually(lambda: server.metric("tablee_sockets") == 1)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.anyio
async def test_the_application_needs_nothing_but_asgi(sqlite_url):
    async with (
        open_app(Settings(database_url=sqlite_url)) as app,
        httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://here") as http,
    ):
        opened = (await http.post("/api/tables", json={"game": "garcon", "name": "Ola"})).json()
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})
        scope = {"type": "websocket", "scheme": "ws", "path": f"/t/{opened['code']}/ws"}
        serving = asyncio.create_task(
            app(scope | {"headers": [], "query_string": b""}, incoming.get, sent.put)
        )
        assert (await sent.get())["type"] == "websocket.accept"
        assert "Ola" in (await sent.get())["text"]
        await http.post(f"/api/tables/{opened['code']}/seats", json={"name": "Jonas"})
        while "Jonas" not in (await sent.get())["text"]:
            pass
        incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await serving
