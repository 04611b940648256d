# mypy: allow-untyped-calls
"""What a browser with an empty cache downloads to show a room."""

from collections import Counter
from functools import partial
from typing import Any

from playwright.async_api import Browser, async_playwright

from benchmarks.bench import Bench
from benchmarks.load import play_until
from benchmarks.report import Bound, Figure
from benchmarks.wire import HOST, Failed
from engine import registry
from tests.support.browser import QUIET, find_chromium

_MID_GAME = 60  # moves
_LOCALES = ("en-GB", "pl-PL")


async def visit(bench: Bench) -> list[Figure]:
    """bytes transferred for a first visit to a room"""
    program = find_chromium()
    if program is None:
        raise Failed("this figure needs Chromium on the PATH")
    tablee = await bench.tablee("visit")
    rooms: dict[str, tuple[str, str | None]] = {}
    for game in registry.games():
        lobby = tablee.table(game)
        await lobby.open(people=3)
        [playing] = await bench.seat(partial(tablee.table, game), 1)
        await play_until([playing], lambda table: table.played.total() >= _MID_GAME)
        rooms[f"{game}, a newcomer in the lobby"] = lobby.code, None
        rooms[f"{game}, a player in mid-game"] = playing.code, playing.tokens[0]
    playwright = await bench.enter_async_context(async_playwright())
    browser = await playwright.chromium.launch(executable_path=program, args=QUIET)
    bench.push_async_callback(browser.close)
    visits = {
        f"{room}, {locale}": await _download(browser, f"http://{HOST}:{tablee.server.port}", *way_in, locale)
        for room, way_in in rooms.items()
        for locale in _LOCALES
    }
    worst = max(sizes.total() for sizes in visits.values()) / 1000
    notes = tuple(f"{name}: {_listed(sizes)}" for name, sizes in visits.items())
    return [Figure("first_visit_kb", "A first visit to a room, at worst", worst, " kB", Bound(300), notes)]


async def _download(browser: Browser, origin: str, code: str, token: str | None, locale: str) -> Counter[str]:
    """Bytes by kind: responses as they were sent, with their headers, and the socket's greeting."""
    sizes: Counter[str] = Counter()
    kinds: dict[str, str] = {}
    failures: list[str] = []

    def answered(event: dict[str, Any]) -> None:
        kinds[event["requestId"]] = event["type"].lower()
        if event["response"]["status"] >= 400:
            failures.append(event["response"]["url"])

    def loaded(event: dict[str, Any]) -> None:
        sizes[kinds.get(event["requestId"], "other")] += int(event["encodedDataLength"])

    def heard(event: dict[str, Any]) -> None:
        sizes["socket"] += len(event["response"]["payloadData"].encode())

    async with await browser.new_context(viewport={"width": 1280, "height": 800}, locale=locale) as context:
        if token:
            await context.add_cookies([{"name": "seat", "value": token, "url": origin}])
        page = await context.new_page()
        network = await context.new_cdp_session(page)
        network.on("Network.responseReceived", answered)
        network.on("Network.loadingFinished", loaded)
        network.on("Network.webSocketFrameReceived", heard)
        await network.send("Network.enable")
        await page.goto(f"{origin}/t/{code}", wait_until="networkidle")
        await page.wait_for_selector("body[data-live]", state="attached")
    if failures:
        raise Failed(f"the page could not load {', '.join(failures)}")
    return sizes


def _listed(sizes: Counter[str]) -> str:
    parts = ", ".join(f"{kind} {size / 1000:.0f}" for kind, size in sizes.most_common())
    return f"{sizes.total() / 1000:.0f} kB ({parts})"
