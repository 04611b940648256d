# mypy: allow-untyped-calls
"""`python -m benchmarks.frames [GAME ...]`: frames while moments play, with the CPU slowed four times.

A real game is played twice. The first time finds the move that brings each moment. The second time a page
watches those moves, and the last one, while Chromium writes a trace.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import Bound, Figure, report
from engine import registry
from tests.support import walks
from tests.support.browser import QUIET, at_step, find_chromium, live
from tests.support.party import Party
from tests.support.server import Server

_SLOWER = 4
_SCREENS = {"phone": ("", 390, 664), "big screen": ("/tv", 1280, 720)}
_CATEGORIES = ["blink.animations", "devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
_SHOW_IS_OVER = """() => !document.querySelector(".stage > *") && !document.getAnimations().some(
    (one) => one.playState === "running" && one.constructor === Animation)"""


class Frames(NamedTuple):
    shown: int
    dropped: int
    on_main_thread: frozenset[str]  # animated properties that the compositor could not take


def read(trace: bytes) -> Frames:
    states: Counter[str] = Counter()
    unsupported: set[str] = set()
    for event in json.loads(trace)["traceEvents"]:
        details = event.get("args", {})
        if event["name"] == "PipelineReporter":
            frame = details.get("frame_reporter") or details.get("chrome_frame_reporter") or {}
            states[frame.get("state", "")] += 1
        elif event["name"] == "Animation":
            unsupported.update(details.get("data", {}).get("unsupportedProperties", ()))
    shown = states["STATE_PRESENTED_ALL"] + states["STATE_PRESENTED_PARTIAL"]
    if not shown:
        sys.exit("The trace holds no frames. Has Chromium renamed its events?")
    return Frames(shown, states["STATE_DROPPED"], frozenset(unsupported))


def _steps(party: Party, game: str) -> list[Any]:
    return list(walks.rehearse(party.table.match, walks.walk_of(game)))[:-1]


def find_moments(server: Server, game: str) -> dict[int, str]:
    """The numbers of the moves that first bring a moment, with the moments' names."""
    party = walks.start(server, walks.walk_of(game))
    steps = _steps(party, game)
    first: dict[str, int] = {}
    with party.page() as page:
        for number, step in enumerate(steps):
            walks.make(party, *step)
            for name in re.findall(r'data-stage="([^"]+)"', page.sync()):
                first.setdefault(name, number)
    first["result"] = len(steps) - 1
    return {number: ", ".join(name for name in first if first[name] == number) for number in first.values()}


def watch(
    browser: Browser, server: Server, game: str, moments: dict[int, str], screen: str
) -> Iterator[tuple[str, Frames]]:
    party = walks.start(server, walks.walk_of(game))
    path, width, height = _SCREENS[screen]
    for number, step in enumerate(_steps(party, game)):
        if number not in moments:
            walks.make(party, *step)
            continue
        with browser.new_context(viewport={"width": width, "height": height}) as context:
            if not path:
                context.add_cookies([{"name": "seat", "value": party.tokens[0], "url": server.url}])
            page = context.new_page()
            page.goto(f"{server.url}/t/{party.code}{path}", wait_until="networkidle")
            live(page)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
            browser.start_tracing(page=page, categories=_CATEGORIES)
            walks.make(party, *step)
            at_step(page, party.table.step)
            page.wait_for_timeout(500)
            page.wait_for_function(_SHOW_IS_OVER, polling=250, timeout=60_000)
            yield moments[number], read(browser.stop_tracing())


def figures(game: str, screen: str, traces: dict[str, Frames]) -> list[Figure]:
    shown, dropped = sum(one.shown for one in traces.values()), sum(one.dropped for one in traces.values())
    properties = sorted({name for one in traces.values() for name in one.on_main_thread})
    notes = tuple(f"{name}: {one.shown} shown, {one.dropped} dropped" for name, one in traces.items())
    key, title = f"{game}_{screen}".replace("-", "_").replace(" ", "_"), f"{game}, {screen}"
    share = 100 * dropped / (shown + dropped)
    return [
        Figure(f"{key}_dropped", f"{title}: frames dropped", share, " %", Bound(5), notes),
        Figure(
            f"{key}_uncomposited",
            f"{title}: properties animated on the main thread",
            len(properties),
            "",
            Bound(0),
            tuple(properties),
        ),
    ]


def main(games: list[str]) -> None:
    if unknown := set(games) - set(registry.games()):
        sys.exit(f"No such game: {', '.join(unknown)}. There are {', '.join(registry.games())}.")
    program = find_chromium() or sys.exit("This benchmark needs Chromium on the PATH")
    measured: list[Figure] = []
    with (
        TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/tablee.sqlite3") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        for game in games:
            moments = find_moments(server, game)
            for screen in _SCREENS:
                print(f"Watching {game} on the {screen}", file=sys.stderr)
                measured += figures(game, screen, dict(watch(browser, server, game, moments, screen)))
    print(report(measured))


if __name__ == "__main__":
    main(sys.argv[1:] or list(registry.games()))
