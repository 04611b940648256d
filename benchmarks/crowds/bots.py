"""More `hard` bots than the server has processes to search with."""

import asyncio
import json
from collections import defaultdict
from functools import partial
from itertools import cycle, islice, pairwise
from statistics import median

from benchmarks.bench import Bench, Tablee
from benchmarks.crowds.bystander import p95, seat_bystander, waits_during
from benchmarks.figures.waiting import leave_to_bots
from benchmarks.load import for_each
from benchmarks.report import Figure

TABLES = 200

_LAST_WRITE = "SELECT max(stored_at) FROM entries"
_BOT_MOVES = "SELECT code, body FROM entries WHERE stored_at > $1 AND body LIKE '%\"bot_play\"%' ORDER BY seq"


async def bots(bench: Bench) -> list[Figure]:
    """200 tables, each with three hard bots"""
    tablee, seconds = await bench.tablee("bots"), bench.pace.seconds
    bystander = await seat_bystander(bench, tablee)
    games = cycle(("da-luigi", "millesime"))  # those in which `hard` searches
    await for_each(islice(games, TABLES), partial(leave_to_bots, bench, tablee))
    await asyncio.sleep(bench.pace.warm_up)

    began, cpu = await tablee.database.fetchval(_LAST_WRITE), tablee.server.cpu()
    waits = await waits_during(bystander, asyncio.sleep(seconds))
    cpu = tablee.server.cpu() - cpu
    gaps = await _gaps(tablee, began)
    note = f"{len(gaps):,} moves; the median {median(gaps):.2f} s; server {cpu / seconds:.0%} of a core"
    log = [line for line in tablee.server.output().splitlines() if "bot" in line]
    gave_up = sum("first legal move" in line for line in log)
    return [
        Figure("bots_slowest_s", "The slowest move of a bot", max(gaps), " s", notes=(note,)),
        Figure("bots_first_legal", "Log lines that tell of a first legal move", gave_up, ""),
        Figure("bots_log_lines", "Log lines about bots", len(log), "", notes=tuple(log)),
        p95("bots_bystander_p95_ms", f"beside {TABLES} tables of bots", waits),
    ]


async def _gaps(tablee: Tablee, since: int) -> list[float]:
    """The seconds from each move of a bot to the next at its table."""
    times = defaultdict(list)
    for code, body in await tablee.database.fetch(_BOT_MOVES, since):
        times[code].append(json.loads(body)["at"] / 1000)
    return [later - earlier for table in times.values() for earlier, later in pairwise(table)]
