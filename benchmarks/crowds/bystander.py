"""A table that has nothing to do with the crowd, and shows what the crowd costs everyone else."""

import asyncio
from collections.abc import Awaitable
from statistics import median, quantiles

from benchmarks.bench import Bench, Tablee
from benchmarks.load import Table, play_for
from benchmarks.report import Figure

_BETWEEN_MOVES = 0.03  # seconds


async def seat_bystander(bench: Bench, tablee: Tablee) -> Table:
    [table] = await bench.seat(tablee.table, 1)
    await play_for([table], bench.pace.warm_up)
    return table


async def waits_during(table: Table, crowd: Awaitable[object]) -> list[float]:
    """The milliseconds that each of its moves takes to reach the last screen, while the crowd lasts."""
    waits: list[float] = []
    running = asyncio.ensure_future(crowd)
    try:
        while not running.done() or len(waits) < 2:
            waits.append(await table.move() * 1000)
            await asyncio.sleep(_BETWEEN_MOVES)
        await running
    finally:
        running.cancel()
    return waits


def p95(key: str, title: str, waits: list[float]) -> Figure:
    note = f"{len(waits):,} moves; the median {median(waits):.1f} ms, the slowest {max(waits):.1f} ms"
    value = quantiles(waits, n=20, method="inclusive")[-1]
    return Figure(key, f"Another table's p95, {title}", value, " ms", notes=(note,))
