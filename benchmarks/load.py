"""Playing at many tables at once, and what that costs a server."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from random import Random
from statistics import median
from typing import NamedTuple, TypeVar

from benchmarks.servers import Server
from benchmarks.wire import Socket

T = TypeVar("T")

_AT_ONCE = 25


class Table(ABC):
    """Four players and their spectators."""

    def __init__(self) -> None:
        self.sockets: list[Socket] = []
        self.played: Counter[str] = Counter()  # accepted moves, by type

    @abstractmethod
    async def begin(self) -> None:
        """Open the table and start its game."""

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Make the next move, after a rematch if one is due. Give the seconds until every screen had it."""

    async def prepare(self) -> None:  # noqa: B027
        """Do what can be done before the clock runs."""

    def leave(self) -> None:
        for socket in self.sockets:
            socket.close()


class Side(NamedTuple):
    server: Server
    tables: Sequence[Table]


class Cost(NamedTuple):
    """Of one move. Times are milliseconds of CPU."""

    server: float
    postgres: float
    load: float
    bytes: float
    rate: float  # moves a second

    def __str__(self) -> str:
        return (
            f"{self.server:.3f} ms a move (Postgres {self.postgres:.3f}, load {self.load:.3f}), "
            f"{self.bytes:,.0f} bytes, {self.rate:,.0f} moves/s"
        )


async def for_each(items: Iterable[T], job: Callable[[T], Awaitable[object]]) -> None:
    """A few at a time."""
    left = iter(items)

    async def work() -> None:
        for item in left:
            await job(item)

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))


async def play_until(tables: Sequence[Table], enough: Callable[[Table], bool]) -> None:
    """Each table sends a move as soon as its last is on every screen."""

    async def play(table: Table) -> None:
        while not enough(table):
            await table.move()

    await asyncio.gather(*map(play, tables))


async def play_for(tables: Sequence[Table], seconds: float) -> None:
    end = time.perf_counter() + seconds
    await play_until(tables, lambda _: time.perf_counter() > end)


async def play_at_rate(tables: Sequence[Table], rate: float, seconds: float) -> list[float]:
    """Moves come at random moments, so many a second in all. Gives the milliseconds that each one took.

    One that is due before the last at its table is seen goes right after it.
    """
    waits: list[float] = []
    dice, began = Random(), time.perf_counter()

    async def play(table: Table) -> None:
        due = began
        while (due := due + dice.expovariate(rate / len(tables))) < began + seconds:
            await asyncio.sleep(max(0, due - time.perf_counter()))
            waits.append(await table.move() * 1000)

    await asyncio.gather(*map(play, tables))
    return waits


async def time_moves(side: Side, moves: int) -> float:
    """The seconds that so many more moves at each table take."""
    await prepare(side)
    goal, began = {table: table.played.total() + moves for table in side.tables}, time.perf_counter()
    await play_until(side.tables, lambda table: table.played.total() >= goal[table])
    return time.perf_counter() - began


async def play_round(side: Side, seconds: float, rate: float | None = None) -> Cost:
    """From a server at rest to a server at rest, so that all the work of these moves is counted.

    With no `rate`, the tables play as fast as the server lets them.
    """
    await prepare(side)
    await side.server.rest()
    with side.server.profiled():
        before, began = _meters(side), time.perf_counter()
        await (play_at_rate(side.tables, rate, seconds) if rate else play_for(side.tables, seconds))
        elapsed = time.perf_counter() - began
        await side.server.rest()
        moves, *spent = (now - then for now, then in zip(_meters(side), before, strict=True))
    server, postgres, load, received = (amount / moves for amount in spent)
    return Cost(server * 1000, postgres * 1000, load * 1000, received, moves / elapsed)


async def by_turns(sides: Sequence[Side], rounds: int, seconds: float) -> list[Cost]:
    """The median round of each side. They take turns, so that a noisy minute falls on all of them."""
    played = [[await play_round(side, seconds) for side in sides] for _ in range(rounds)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*played, strict=True)]


def mix(side: Side) -> str:
    played = sum((table.played for table in side.tables), Counter[str]())
    return ", ".join(f"{kind} {count / played.total():.0%}" for kind, count in sorted(played.items()))


async def prepare(side: Side) -> None:
    for table in side.tables:
        await table.prepare()
        await asyncio.sleep(0)  # a server drops sockets whose pings go unanswered


def _meters(side: Side) -> tuple[float, ...]:
    return (
        sum(table.played.total() for table in side.tables),
        side.server.cpu(),
        side.server.postgres_cpu(),
        time.process_time(),
        sum(socket.received for table in side.tables for socket in table.sockets),
    )
