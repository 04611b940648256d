# mypy: allow-untyped-calls
"""Renew the README's picture from real games: `python -m scripts.screenshot [FILE]`. It needs Chromium."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from engine.bots import Mind
from engine.chance import Chance
from engine.match import Match
from tests.support import walks
from tests.support.browser import QUIET, find_chromium, live
from tests.support.party import Party
from tests.support.server import Server

_PICTURE = Path(__file__).parent.parent / "docs/screenshot.png"
_WIDTH, _HEIGHT, _GAP = 390, 720, 12
_DENSITY = 1.5
_PLAYERS = 4
# When a game is worth its picture, by the view of the player who is to move.
_WORTH_SHOWING: dict[str, Callable[[Any], bool]] = {
    "garcon": lambda view: view.phase == "turn" and view.tray.count >= 4 and view.bills[view.you].cards,
    "da-luigi": lambda view: (
        view.phase == "turn" and all(one.served_count > 1 and len(one.guests) > 1 for one in view.restaurants)
    ),
    "millesime": lambda view: view.phase == "serve" and view.round >= 5,
}


def _bots_move(match: Match, _: Chance) -> tuple[int, object] | None:
    """Bots play, so that the boards look as they do among people who know the game."""
    if not match.waiting_for:
        return None
    seat = match.waiting_for[0]
    plan = match.game.bot(Mind(match.view(seat), match.events, "easy", f"seat {seat}"))
    return seat, msgspec.to_builtins(plan.action)


def play_until_worth_showing(party: Party, game: str) -> int:
    """Gives the seat that is to move."""
    for match, move in walks.rehearse(party.table.match, walks.Walk(game, move=_bots_move)):
        if move and _WORTH_SHOWING[game](match.view(move[0])):
            return int(move[0])
        if match.result is None:
            walks.make(party, match, move)
    sys.exit(f"This game of {game} had no position worth showing")


def photograph(browser: Browser, server: Server, game: str) -> Image.Image:
    party = Party(server, game, _PLAYERS).start()
    seat = play_until_worth_showing(party, game)
    with ExitStack() as present:
        for other in range(_PLAYERS):  # or they would be marked as away
            present.enter_context(party.page(other))
        context = present.enter_context(
            browser.new_context(
                viewport={"width": _WIDTH, "height": _HEIGHT},
                device_scale_factor=_DENSITY,
                locale="en-GB",
                reduced_motion="reduce",
            )
        )
        context.add_cookies([{"name": "seat", "value": party.tokens[seat], "url": server.url}])
        page = context.new_page()
        page.goto(f"{server.url}/t/{party.code}", wait_until="networkidle")
        live(page)
        page.wait_for_selector(".absent", state="detached")
        return Image.open(BytesIO(page.screenshot()))


def main(target: Path) -> None:
    program = find_chromium() or sys.exit("This script needs Chromium on the PATH")
    with (
        TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/tablee.sqlite3") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        phones = [photograph(browser, server, game) for game in _WORTH_SHOWING]
    stride = phones[0].width + _GAP
    picture = Image.new("RGBA", (stride * len(phones) - _GAP, phones[0].height))
    for number, phone in enumerate(phones):
        picture.paste(phone, (number * stride, 0))
    picture.save(target, optimize=True)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else _PICTURE)
