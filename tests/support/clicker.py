"""A player who knows no game, and clicks at random on what the page offers."""

import random
from collections import Counter
from pathlib import Path

from tests.support.browser import PAINT_NOTHING
from tests.support.server import eventually

_SCRIPT = Path(__file__).with_name("clicker.js").read_text("utf-8")
# By what a control sends. Moves come first; a control that sends nothing may lead to a confirmation.
_WEIGHTS = {"play": 200, "pick": 10, "draft": 10, None: 0.2}
_MOST_CLICKS_FOR_A_MOVE = 150


def open_page(browser, party, seat, url=None):
    """Shows a seat's page in a browser of `engines.py`, once it is live."""
    url = url or party.server.url
    browser.open(f"{url}/healthz")
    browser.call("(token) => { document.cookie = `seat=${token}; path=/` }", party.tokens[seat])
    browser.open(f"{url}/t/{party.code}")
    eventually(lambda: browser.call("() => 'live' in document.body.dataset"))
    browser.call(PAINT_NOTHING)


class Clicker:
    def __init__(self, browser, party, seat):
        self._browser, self._party, self._seat = browser, party, seat
        self._random = random.Random("clicks")
        open_page(browser, party, seat)
        browser.call(_SCRIPT)

    def play_to_the_end(self):
        """Clicks this seat's moves, and counts them. The others move through the JSON API."""
        moves = 0
        while (table := self._let_others_play())["status"] == "playing":
            self._make_a_move(table["step"])
            moves += 1
        return moves

    def _let_others_play(self):
        return self._party.play_until(
            lambda table: self._seat in table["waiting_for"], seed=f"at {self._party.get()['step']}"
        )

    def _make_a_move(self, step):
        tried = Counter()
        for _ in range(_MOST_CLICKS_FOR_A_MOVE):
            controls = self._browser.call("(step) => clicker.offer(step)", step)
            table = self._party.get()
            if (
                table["step"] != step or self._seat not in table["waiting_for"]
            ):  # a sealed move keeps the step
                return
            weights = [_weight(control) / (1 + tried[control["name"]]) for control in controls]
            assert any(weights), f"the page offers no move at step {step}"
            [index] = self._random.choices(range(len(controls)), weights)
            tried[controls[index]["name"]] += 1
            if point := self._browser.call("(index) => clicker.aim(index)", index):
                self._browser.click(*point)
        raise AssertionError(f"no move came of these clicks at step {step}: {tried}")


def _weight(control):
    takes_back = control["pressed"] or control["name"] == "undo"
    return _WEIGHTS.get(control["sends"], 0.01) * (0.02 if takes_back else 1)
