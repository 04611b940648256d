# mypy: allow-untyped-calls
"""The servers of one figure. Each is a fresh process with a fresh database, and all stop with the bench."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import asyncpg
import psutil

from benchmarks.load import Cost, Side, Table, by_turns, for_each, play_for
from benchmarks.peer import install
from benchmarks.peer.table import PeerTable
from benchmarks.servers import Server
from benchmarks.tablee import TableeTable
from benchmarks.wire import Failed
from tests.support.postgres import Postgres
from tests.support.process import TABLEE, ServerProcess

T = TypeVar("T", bound=Table)

ROOMS = 50  # in the base case

_ROOT = Path(__file__).parent.parent
_GATHERING = 0.3  # seconds, within which a room has announced who came


class Pace(NamedTuple):
    rounds: int
    seconds: float
    warm_up: float


class Tablee(NamedTuple):
    server: Server
    url: str  # of its database
    database: Any

    def table(self, game: str = "garcon", spectators: int = 1, past: str | None = None) -> TableeTable:
        return TableeTable(self.server.port, self.database, game, spectators, past)


class Bench(AsyncExitStack):
    def __init__(self, postgres: Postgres, pace: Pace, profiles: Path | None) -> None:
        super().__init__()
        self.pace = pace
        self._postgres = postgres
        self._profiles = profiles
        pid = (postgres.folder / "data/postmaster.pid").read_text().split()[0]
        self._postmaster = psutil.Process(int(pid))

    def corner(self) -> "Bench":
        """A bench of its own, for servers that must stop earlier."""
        return Bench(self._postgres, self.pace, self._profiles)

    async def tablee(self, name: str, *, url: str | None = None, compression: bool = False) -> Tablee:
        url = url or self._postgres.new_database()
        command: Sequence[object] = [TABLEE]
        if self._profiles:
            command = [sys.executable, "-m", "benchmarks.profiled", self._profiles / f"{name}.prof"]
        variables = {"TABLEE_SOCKET_COMPRESSION": str(compression)}
        server = await self._start(name, command, url, variables, profile=bool(self._profiles))
        database = await asyncpg.create_pool(url, min_size=1, max_size=1)
        self.callback(database.terminate)
        return Tablee(server, url, database)

    async def peer(self, *, durable: bool) -> Server:
        url = self._postgres.new_database() if durable else None
        variables = await asyncio.to_thread(install.variables)  # meanwhile, pings are answered
        return await self._start("peer", install.COMMAND, url, variables)

    async def bare(self) -> Server:
        command = [sys.executable, "-m", "benchmarks.bare"]
        return await self._start("bare", command, None, {"TABLEE_SOCKET_COMPRESSION": "off"})

    async def open(self, new: Callable[[], T], rooms: int) -> list[T]:
        """Tables whose games have begun, with no socket yet."""
        tables = [new() for _ in range(rooms)]
        for table in tables:
            self.callback(table.leave)
        await for_each(tables, lambda table: table.begin())
        return tables

    async def seat(self, new: Callable[[], T], rooms: int = ROOMS) -> list[T]:
        tables = await self.open(new, rooms)
        await for_each(tables, lambda table: table.connect())
        await asyncio.sleep(_GATHERING)
        return tables

    async def history(self, tablee: Tablee, games: int) -> tuple[str, int]:
        """The code of a table that has played so many games, and how many moves those took."""
        [table] = await self.seat(tablee.table, 1)
        await table.play_games(games)
        return table.code, table.played.total()

    async def side(self, name: str, game: str = "garcon", rooms: int = ROOMS) -> Side:
        """With a name alone, the base case."""
        tablee = await self.tablee(name)
        return Side(tablee.server, await self.seat(lambda: tablee.table(game), rooms))

    async def peer_side(self, *, durable: bool) -> Side:
        server = await self.peer(durable=durable)
        return Side(server, await self.seat(lambda: PeerTable(server.port)))

    async def compare(self, *sides: Side) -> list[Cost]:
        for side in sides:
            await play_for(side.tables, self.pace.warm_up)
        return await by_turns(sides, self.pace.rounds, self.pace.seconds)

    async def _start(
        self,
        name: str,
        command: Sequence[object],
        url: str | None,
        variables: dict[str, str],
        *,
        profile: bool = False,
    ) -> Server:
        process = ServerProcess(url, command=command, cwd=_ROOT, **variables).launch()
        self.callback(_stop, name, process, gently=profile)
        await asyncio.to_thread(process.wait_until_open)  # meanwhile, other servers' pings are answered
        print(f"  {name}: process {process.pid}", file=sys.stderr)
        return Server(process, self._postmaster if url else None, profile=profile)


def _stop(name: str, process: ServerProcess, *, gently: bool) -> None:
    try:
        if gently and process.running:
            process.terminate()
    finally:
        process.kill()
    if "ERROR" in process.output or "Traceback" in process.output:
        raise Failed(f"{name} reported errors:\n{process.output[-3000:]}")
