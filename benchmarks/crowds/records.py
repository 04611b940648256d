# mypy: allow-untyped-calls
"""Long records: uploaded all at once, opened by a server that has just started, and stepped through."""

import asyncio
import json
import time
from statistics import median

import httpx

from benchmarks import wire
from benchmarks.bench import Bench
from benchmarks.crowds.bystander import p95, seat_bystander, waits_during
from benchmarks.report import Figure
from benchmarks.wire import Failed
from engine import record
from tests.support.long_games import long_record

MOVES = 4869
UPLOADS = 20
PEOPLE = 10
_STEPS = 30  # that each of them takes


async def records(bench: Bench) -> list[Figure]:
    """20 uploads of a 4,869-move record at once, and ten people stepping at its end"""
    file = json.dumps(record.to_json(long_record(MOVES))).encode()
    tablee = await bench.tablee("records")
    port, bystander = tablee.server.port, await seat_bystander(bench, tablee)
    client = httpx.AsyncClient(base_url=f"http://{wire.HOST}:{port}", timeout=wire.PATIENCE, trust_env=False)
    await bench.enter_async_context(client)

    began = time.perf_counter()
    uploads = asyncio.gather(*(_upload(client, file) for _ in range(UPLOADS)))
    uploading = await waits_during(bystander, uploads)
    took, links = time.perf_counter() - began, uploads.result()

    await _step(port, links[0], MOVES)  # compiles the templates
    first, last = [median(await _step(port, links[0], end)) for end in (_STEPS, MOVES)]
    stepping = await waits_during(
        bystander, asyncio.gather(*(_step(port, links[0], MOVES) for _ in range(PEOPLE)))
    )

    fresh = await bench.tablee("restarted", url=tablee.url)
    bystander = await seat_bystander(bench, fresh)
    pages = (wire.request(fresh.server.port, "GET", f"{link}?move={MOVES}", {}) for link in links)
    loading = await waits_during(bystander, asyncio.gather(*pages))
    return [
        Figure("uploads_s", f"{UPLOADS} uploads of {len(file) // 1000} kB at once", took, " s"),
        p95("uploads_bystander_p95_ms", "during the uploads", uploading),
        Figure("step_at_start_ms", "A step at the start", first, " ms"),
        Figure("step_at_end_ms", "A step at the end", last, " ms"),
        p95("steps_bystander_p95_ms", f"while {PEOPLE} people step at the end", stepping),
        p95("loads_bystander_p95_ms", f"while a fresh server loads all {UPLOADS}", loading),
    ]


async def _upload(client: httpx.AsyncClient, file: bytes) -> str:
    answer = await client.post("/r", files={"file": ("game.json", file)})
    if answer.status_code != 303:
        raise Failed(f"an upload was answered with {answer.status_code}")
    return answer.headers["location"]


async def _step(port: int, link: str, end: int) -> list[float]:
    """The milliseconds that each of the steps up to that move takes."""
    waits = []
    for move in range(end - _STEPS, end):
        began = time.perf_counter()
        await wire.request(port, "GET", f"{link}?move={move + 1}", {})
        waits.append((time.perf_counter() - began) * 1000)
    return waits
