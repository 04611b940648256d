# mypy: allow-untyped-calls
"""Someone's list of tables: with one table in the database, and with 200 of their own among 20,000."""

import asyncio
import json
import time
from statistics import median

from benchmarks import wire
from benchmarks.bench import Bench, Tablee
from benchmarks.report import Figure
from benchmarks.wire import Failed

OWN, STORED = 200, 20_000
_ASKED = 30  # times in each round
_PATHS = {"home": "/", "json": "/api/me/tables"}

# Other people's tables are copies of one, under codes that no real table has.
_COPIES = (
    "INSERT INTO tables SELECT 'c' || n, 'w' || n FROM generate_series(1, $2) n, tables WHERE code = $1",
    "INSERT INTO summaries SELECT 'c' || n, seq, due, deadline, body"
    " FROM generate_series(1, $2) n, summaries WHERE code = $1",
    "INSERT INTO entries SELECT 'c' || n, seq, nonce, stored_at, body"
    " FROM generate_series(1, $2) n, entries WHERE code = $1",
)
_BEHIND = (
    "SELECT count(*) FROM tables LEFT JOIN summaries USING (code)"
    " WHERE seq IS DISTINCT FROM (SELECT max(seq) FROM entries WHERE entries.code = tables.code)"
)


async def lists(bench: Bench) -> list[Figure]:
    """the home page and /api/me/tables, with 200 own tables among 20,000 against a single one"""
    small, large = await bench.tablee("one table"), await bench.tablee("many tables")
    sides = [(small, await _fill(small, 1, 1)), (large, await _fill(large, OWN, STORED))]
    figures = []
    for name, path in _PATHS.items():
        waits: tuple[list[float], list[float]] = ([], [])
        for _ in range(bench.pace.rounds):
            for (tablee, token), own in zip(sides, waits, strict=True):
                own.extend([await _ask(tablee, token, path) for _ in range(_ASKED)])
        one, many = map(median, waits)
        notes = (f"{many:.1f} ms against {one:.1f} ms",)
        figures.append(
            Figure(f"{name}_ratio", f"GET {path}: many tables against one", many / one, notes=notes)
        )
    return figures


async def _fill(tablee: Tablee, own: int, stored: int) -> str:
    """Gives the token of a person who has running games at so many tables."""
    port = tablee.server.port
    token: str = (await wire.post(port, "/api/people"))["token"]
    for _ in range(own):
        code = (await wire.post(port, "/api/tables", token, game="millesime", name="Zoë"))["code"]
        await wire.post(port, f"/api/tables/{code}/seats", name="Léa")
        await wire.post(port, f"/api/tables/{code}/start", token)
    while await tablee.database.fetchval(_BEHIND):  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    for statement in _COPIES:
        await tablee.database.execute(statement, code, stored - own)
    await tablee.database.execute("ANALYZE")
    listed = json.loads(await wire.request(port, "GET", _PATHS["json"], _headers(token)))
    if len(listed) != own:
        raise Failed(f"{len(listed)} of {own} tables are listed")
    return token


async def _ask(tablee: Tablee, token: str, path: str) -> float:
    began = time.perf_counter()
    await wire.request(tablee.server.port, "GET", path, _headers(token))
    return (time.perf_counter() - began) * 1000


def _headers(token: str) -> dict[str, str]:
    return {"authorization": f"Bearer {token}", "cookie": f"seat={token}"}
