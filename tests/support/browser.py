"""Chromium, and people who visit in it."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

# PHONE is what Safari shows of a 390×844 screen.
PHONE, NARROW, LAPTOP = (390, 664), (360, 740), (1280, 800)
LONG_NAMES = ("Wolfgang-Maximiliane", "Przemysław Wójtowicz", "Marie-Mélisande Woum", "Małgorzata Żmudowska")

_AXE = Path(__file__).parent.parent / "vendor/axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The headless shell is the same engine without the windows, and opens a page several times faster.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Painting would take much of the time, and neither layout nor hit testing depends on it.
PAINT_NOTHING = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { opacity: 0; background: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""
# axe judges contrast, so it gets the page with its paint on.
_RUN_AXE = """async (tags) => {
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  document.adoptedStyleSheets = sheets;
  return violations;
}"""

expect.set_options(timeout=15_000)


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


# For one module only: while Playwright is open, its thread can run no other event loop.
@pytest.fixture(scope="module")
def chromium():
    found = find_chromium()
    need(
        found,
        "Chromium",
        "install it with `apt install chromium-headless-shell`, or put your own on the PATH",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """`visit(url)` is a new person with a browser of their own. Their console must stay free of errors.

    A screenshot needs `painted=True`.
    """
    pages = []

    def new_page(url, *, secret=None, size=PHONE, locale="en-GB", painted=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(
            viewport=viewport, locale=locale, **{"reduced_motion": "reduce"} | options
        )
        context.set_default_timeout(15_000)
        if not painted:
            context.add_init_script(f"({PAINT_NOTHING})()")
        if secret:  # a token of the JSON interface
            context.add_cookies([{"name": "seat", "value": secret, "url": "/".join(url.split("/")[:3])}])
        page = context.new_page()
        page.errors = []
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        page.goto(url)
        if page.locator("#wire").count():
            live(page)
        return page

    yield new_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors


def live(page):
    expect(page.locator("body[data-live]")).to_be_attached()


@contextmanager
def looking_away(*pages):
    """Spares these pages the drawing of many moves that a test only wants to get past."""
    addresses = [page.url for page in pages]
    for page in pages:
        page.goto(page.url.partition("/t/")[0] + "/api/games")
    yield
    for page, address in zip(pages, addresses, strict=True):
        page.goto(address)
        live(page)


def stop_the_clock(page):
    """The page's timers wait until the test lets time pass.

    `pause_at` refuses a time that has passed, so the time is held still for it, however slow the machine.
    """
    now = page.evaluate("Math.ceil(Date.now() / 1000)")
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)


def at_step(page, step):
    expect(page.locator("#step")).to_have_attribute("data-step", str(step))


def seated(visit, party, seat, **options):
    """The page of one of a party's players, or with `None` a spectator's."""
    secret = None if seat is None else party.tokens[seat]
    return visit(f"{party.server.url}/t/{party.code}", secret=secret, **options)


def assert_accessible(page):
    """axe-core finds no violation of WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    assert not [
        (violation["id"], node["html"][:200], node.get("failureSummary"))
        for violation in page.evaluate(_RUN_AXE, _WCAG)
        for node in violation["nodes"]
    ]


def assert_fits(page):
    """Nothing scrolls sideways, and no text is cut off by the screen or by a box that clips it."""
    assert page.evaluate(Path(__file__).with_name("cut_off.js").read_text("utf-8")) == []
