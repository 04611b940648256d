"""How long people wait: for a move to reach every screen, and for a table that no server has loaded."""

import asyncio
import time
from functools import partial
from statistics import median, quantiles

from benchmarks import wire
from benchmarks.bench import Bench, Tablee
from benchmarks.diners import PLAYERS
from benchmarks.load import Side, play_at_rate, play_for, prepare
from benchmarks.report import Figure
from benchmarks.wire import Failed

MOVES_A_SECOND = 200
BOT_TABLES = 12
COLD_TABLES = 7

_WAKING = 3  # seconds for the bots' processes to start


async def latency(bench: Bench) -> list[Figure]:
    """from a click to the last screen, with and without hard bots"""
    tablee, seconds = await bench.tablee("latency"), 2 * bench.pace.rounds * bench.pace.seconds
    side = Side(tablee.server, await bench.seat(tablee.table))
    await play_for(side.tables, bench.pace.warm_up)
    quiet = await _clicks(side, seconds, "click", "Click to last screen")
    for number in range(BOT_TABLES):
        await leave_to_bots(bench, tablee, ("da-luigi", "millesime")[number % 2])
    await asyncio.sleep(_WAKING)
    before = tablee.server.bots_cpu()
    busy = await _clicks(side, seconds, "click_with_bots", "Click to last screen, hard bots thinking")
    if tablee.server.bots_cpu() == before:
        raise Failed("no bot was thinking")
    return quiet + busy


async def cold(bench: Bench) -> list[Figure]:
    """the time to load a cold table"""
    async with bench.corner() as corner:
        writer = await corner.tablee("writer")
        [first] = await corner.open(writer.table, 1)
        groups = {}
        for key, games in (("cold_ms", 1), ("cold_long_ms", 10)):
            past, moves = await corner.history(writer, games)
            groups[key, moves] = await corner.open(partial(writer.table, past=past), COLD_TABLES)
    reader = await bench.tablee("cold", url=writer.url)

    async def visit(code: str) -> float:
        began = time.perf_counter()
        await wire.request(reader.server.port, "GET", f"/t/{code}", {})
        return (time.perf_counter() - began) * 1000

    await visit(first.code)  # compiles the templates
    figures = []
    for (key, moves), group in groups.items():
        with reader.server.profiled():
            unloaded = median([await visit(table.code) for table in group])
        loaded = median([await visit(table.code) for table in group])
        title = f"The page of a cold table with {moves:,} moves"
        figures.append(Figure(key, title, unloaded, " ms", notes=(f"once it is loaded: {loaded:.1f} ms",)))
    return figures


async def _clicks(side: Side, seconds: float, key: str, title: str) -> list[Figure]:
    await prepare(side)
    bots, cpu, began = side.server.bots_cpu(), side.server.cpu(), time.perf_counter()
    with side.server.profiled():
        waits = await play_at_rate(side.tables, MOVES_A_SECOND, seconds)
    elapsed, percentiles = time.perf_counter() - began, quantiles(waits, n=100, method="inclusive")
    note = (
        f"{len(waits):,} moves, {len(waits) / elapsed:.0f} a second; the slowest {max(waits):.1f} ms; "
        f"server {(side.server.cpu() - cpu) * 1000 / len(waits):.2f} ms a move; "
        f"bots {(side.server.bots_cpu() - bots) / elapsed:.0%} of a core"
    )
    return [
        Figure(f"{key}_p50_ms", f"{title}, p50", percentiles[49], " ms"),
        Figure(f"{key}_p99_ms", f"{title}, p99", percentiles[98], " ms", notes=(note,)),
    ]


async def leave_to_bots(bench: Bench, tablee: Tablee, game: str) -> None:
    """The host leaves the game to a stand-in, and stays to watch: bots play only while someone does."""
    table = tablee.table(game, spectators=0)
    bench.callback(table.leave)
    await table.open(people=1)
    for _ in range(PLAYERS - 1):
        await table.call("bots", level="hard")
    await table.call("start")
    await table.connect()
    await table.send(0, {"do": "leave"})
