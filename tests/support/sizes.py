"""One page, resized through every screen that the pages are made for.

To look into a fault, narrow the run and keep its pictures:

    ONLY="de 640x330 bid" SCREENSHOTS=/tmp/shots pytest tests/browser/test_every_size.py -k millesime

`ONLY` holds languages, sizes, and parts of the names of situations. With no size or no situation, all count.
With no language, the situations take turns in them, since all four take four times as long. After a change to
a board's layout, run its game once with `ONLY="en de fr pl"`.
With no `ONLY` at all, the roomier sizes take turns too.
"""

import os
import re
from collections import defaultdict
from pathlib import Path

from app.web.render.languages import LANGUAGE_COOKIE, LANGUAGES
from tests.support.browser import live

SIZES = ("360x630", "390x664", "640x330", "844x340", "820x1180", "1180x820", "1280x720", "1920x1080")
SMALLEST = ("360x630", "640x330", "820x1180", "1180x820")  # of each shape, measured in the pages' unit
BIG_SCREENS = ("1280x720", "1920x1080")

_IN_TURN = ("de", "pl", "fr", "de", "en")  # German is the longest
_ONLY = os.environ.get("ONLY", "").split()
_SCREENSHOTS = os.environ.get("SCREENSHOTS")
_FAULTS = (
    "async () => [...await ({in_view})(), ...({cut_off})().map((text) => `“${{text}}” is cut off`)]".format(
        **{
            name: Path(__file__).with_name(f"{name}.js").read_text("utf-8").rstrip(";\n")
            for name in ("in_view", "cut_off")
        }
    )
)


def languages(turn):
    return [language for language in LANGUAGES if language in _ONLY] or [_IN_TURN[turn % len(_IN_TURN)]]


def in_turn(turn):
    """Each shape at its smallest, where room runs out first, and every other one of the roomier sizes."""
    roomier = [size for size in SIZES if size not in SMALLEST]
    return SIZES if _ONLY else (*SMALLEST, *roomier[turn % 2 :: 2])


def is_wanted(situation):
    parts = [word for word in _ONLY if word not in LANGUAGES and word not in SIZES]
    return not parts or any(part in situation for part in parts)


def resize(page, size):
    width, height = map(int, size.split("x"))
    page.set_viewport_size({"width": width, "height": height})


def faults(page):
    """What is needed and not wholly in view, at the page's present size."""
    return page.evaluate(_FAULTS)


class Survey:
    """Gathers the faults of many situations, so that one run tells of them all."""

    def __init__(self, page, title):
        self.page, self._title = page, title
        self._language = "en"
        self._found = defaultdict(list)
        self.checks = 0

    def open(self, url, language, secret=None):
        self._language = language
        site = "/".join(url.split("/")[:3])
        cookies = {LANGUAGE_COOKIE: language, "seat": secret or "nobody-at-this-table"}
        self.page.context.add_cookies(
            [{"name": name, "value": cookies[name], "url": site} for name in cookies]
        )
        self.page.evaluate("sessionStorage.clear()")  # or the last viewer's draft would be sent again
        self.page.goto(url)
        if self.page.locator("#wire").count():
            live(self.page)
        self.page.evaluate("document.fonts.ready.then(() => {})")

    def check(self, situation, sizes=SIZES):
        if set(_ONLY) & set(SIZES):
            sizes = [size for size in sizes if size in _ONLY]
        for size in sizes:
            resize(self.page, size)
            self.checks += 1
            for fault in faults(self.page):
                self._found[situation, re.sub(r"-[\w-]*\d[\w-]*", "-…", fault)].append(
                    f"{size} {self._language}"
                )
            if _SCREENSHOTS:
                self.page.evaluate("document.adoptedStyleSheets = []")  # puts the paint on
                name = f"{self._title}_{situation}_{self._language}_{size}.jpg"
                self.page.screenshot(path=Path(_SCREENSHOTS, name), quality=80)

    def assert_no_faults(self):
        assert self.checks, "nothing was looked at"
        lines = [
            f"{situation}: {fault} at {', '.join(dict.fromkeys(places))}"
            for (situation, fault), places in self._found.items()
        ]
        if lines:
            raise AssertionError("\n".join([f"{len(lines)} faults", *lines]))
