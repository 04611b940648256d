"""After a restart, every open page comes back at once."""

import asyncio
import secrets
import time
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.bench import Bench
from benchmarks.crowds.bystander import seat_bystander, waits_during
from benchmarks.report import Figure
from benchmarks.tablee import open_page
from benchmarks.wire import Socket

TABLES = 500
_RETURN_WITHIN = 2  # seconds
_IMPATIENT = 8  # seconds after which a page of the first release gives up, and comes again


class _Page(NamedTuple):
    code: str
    secret: str


async def restart(bench: Bench) -> list[Figure]:
    """2,500 pages return within 2 s to 500 tables in their third game"""
    async with bench.corner() as corner:
        before = await corner.tablee("before")
        past, _ = await corner.history(before, games=2)
        tables = await corner.open(lambda: before.table(past=past), TABLES)
    pages = [_Page(table.code, secret) for table in tables for secret in (*table.tokens, secrets.token_hex())]
    figures = []
    for kind, patience in (("patient", None), ("impatient", _IMPATIENT)):
        async with bench.corner() as corner:
            figures += await _burst(corner, before.url, pages, kind, patience)
    return figures


async def _burst(bench: Bench, url: str, pages: list[_Page], kind: str, patience: int | None) -> list[Figure]:
    tablee, dice = await bench.tablee(kind, url=url, compression=True), Random(1)
    bystander = await seat_bystander(bench, tablee)
    tries = 0

    async def come_back(page: _Page) -> Socket:
        nonlocal tries
        await asyncio.sleep(dice.uniform(0, _RETURN_WITHIN))
        while True:
            tries += 1
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    socket = await open_page(tablee.server.port, *page)
                bench.callback(socket.close)
                return socket

    began, cpu = time.perf_counter(), tablee.server.cpu()
    waits = await waits_during(bystander, asyncio.gather(*map(come_back, pages)))
    took = time.perf_counter() - began
    note = f"{tries:,} tries; the server used {tablee.server.cpu() - cpu:.1f} s of CPU"
    return [
        Figure(
            f"restart_{kind}_s", f"All {len(pages):,} {kind} pages are live after", took, " s", notes=(note,)
        ),
        Figure(f"restart_{kind}_slowest_ms", "Another table's slowest move meanwhile", max(waits), " ms"),
    ]
