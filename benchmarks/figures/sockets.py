"""What sockets cost: idle, in a crowd, and compressed."""

import asyncio
import signal
import time
from collections.abc import Callable
from typing import NamedTuple

from benchmarks import wire
from benchmarks.bench import Bench
from benchmarks.diners import PLAYERS
from benchmarks.load import Side, Table, for_each, play_for
from benchmarks.peer.table import PeerTable
from benchmarks.report import Figure
from benchmarks.servers import Server
from benchmarks.wire import Failed, Wait

IDLE_SOCKETS = 10_000
FEWER_IDLE_SOCKETS = 1_000
SPECTATORS = 1_000

_SETTLING = 0.5  # seconds


class Footprint(NamedTuple):
    """In KiB."""

    socket: float
    table: float

    def __str__(self) -> str:
        return f"{self.socket:.1f} KiB a socket, and {self.table:.1f} KiB a table before its sockets open"


async def memory(bench: Bench) -> list[Figure]:
    """memory per idle socket, against boardgame.io"""
    async with bench.corner() as corner:
        tablee = await corner.tablee("idle")
        await play_for(await corner.seat(tablee.table), bench.pace.warm_up)
        ours = await _footprint(corner, tablee.server, tablee.table, IDLE_SOCKETS)
    server, tables = await bench.peer_side(durable=False)
    await play_for(tables, bench.pace.warm_up)
    theirs = await _footprint(
        bench,
        server,
        lambda: PeerTable(server.port),
        IDLE_SOCKETS,
        collect=lambda: server.process.send_signal(signal.SIGUSR2),
    )
    title = f"Memory per idle socket at {IDLE_SOCKETS:,}, against the peer"
    notes = f"Tablée: {ours}", f"peer:   {theirs}"
    return [
        Figure("memory_vs_peer", title, ours.socket / theirs.socket, notes=notes),
        Figure("socket_kib", "Memory per idle socket", ours.socket, " KiB"),
    ]


async def spectators(bench: Bench) -> list[Figure]:
    """CPU per move with 1,000 spectators, against bare sockets"""
    tablee, bare = await bench.tablee("spectators"), await bench.bare()
    [table] = await bench.seat(lambda: tablee.table(spectators=SPECTATORS), 1)
    table.shown = shown = list[bytes]()
    relays = await bench.seat(lambda: _Relay(bare.port, shown), 1)
    ours, least = await bench.compare(Side(tablee.server, [table]), Side(bare, relays))
    title = f"CPU per move with {SPECTATORS:,} spectators, against bare sockets"
    notes = f"Tablée: {ours}", f"bare:   {least}"
    return [Figure("spectators_vs_bare", title, ours.server / least.server, notes=notes)]


async def compression(bench: Bench) -> list[Figure]:
    """socket compression, on against off"""
    servers = [await bench.tablee(name, compression=name == "deflate") for name in ("deflate", "plain")]
    sides = [Side(tablee.server, await bench.seat(tablee.table)) for tablee in servers]
    if [side.tables[0].sockets[0].compressed for side in sides] != [True, False]:
        raise Failed("the sockets do not follow the setting for compression")
    on, off = await bench.compare(*sides)
    heavy, light = [await _footprint(bench, each.server, each.table, FEWER_IDLE_SOCKETS) for each in servers]
    costs, sizes = (f"on:  {on}", f"off: {off}"), (f"on:  {heavy}", f"off: {light}")
    return [
        Figure("compression_cpu", "Compression: CPU per move", on.server / off.server, notes=costs),
        Figure("compression_bytes", "Compression: bytes per move", on.bytes / off.bytes),
        Figure(
            "compression_kib",
            "Compression: more memory a socket",
            heavy.socket - light.socket,
            " KiB",
            notes=sizes,
        ),
    ]


async def _footprint(
    bench: Bench,
    server: Server,
    new: Callable[[], Table],
    sockets: int,
    collect: Callable[[], None] = lambda: None,
) -> Footprint:
    """How much a server that has been played on grows by new tables, and then by their sockets."""

    async def resident() -> float:
        collect()
        await asyncio.sleep(_SETTLING)
        await server.rest()
        return server.memory() / 1024

    at_first = await resident()
    tables = await bench.open(new, sockets // (PLAYERS + 1))
    with_tables = await resident()
    await for_each(tables, lambda table: table.connect())
    with_sockets = await resident()
    if not all(socket.alive for table in tables for socket in table.sockets):
        raise Failed("an idle socket was closed")
    return Footprint((with_sockets - with_tables) / sockets, (with_tables - at_first) / len(tables))


class _Relay(Table):
    """Sends bare sockets the very messages that Tablée's spectators got, in the same order."""

    def __init__(self, port: int, shown: list[bytes]) -> None:
        super().__init__()
        self._port, self._shown = port, shown
        self._sent = self._stale = 0

    async def begin(self) -> None:
        self._speaker = await wire.connect(self._port, "/speak", b"welcome", {})

    async def connect(self) -> None:
        for _ in range(SPECTATORS):
            self.sockets.append(await wire.connect(self._port, "/listen", b"welcome", {}))

    async def prepare(self) -> None:
        """Keep only the round that Tablée has just played."""
        del self._shown[: self._stale]
        self._sent = 0

    async def move(self) -> float:
        message = self._shown[self._sent % len(self._shown)]
        self._sent, self._stale = self._sent + 1, len(self._shown)
        clicked, seen = time.perf_counter(), Wait(self.sockets, b"", after=message)
        self._speaker.send(message)
        await seen.over
        self.played["relayed"] += 1
        return time.perf_counter() - clicked

    def leave(self) -> None:
        super().leave()
        self._speaker.close()
