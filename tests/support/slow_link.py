"""Pages behind a `Wire`, and taps that wait for nothing."""

from dataclasses import replace

from playwright.sync_api import expect

from engine import registry
from tests.support.party import Party

# As iOS sends it: `detail` is always 1. The time is given, so that a busy machine changes nothing.
_IOS_TAP = """([clientX, clientY, time]) => {
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
    Object.defineProperty(click, "timeStamp", { value: time });
    document.elementFromPoint(clientX, clientY).dispatchEvent(click);
}"""


def over(wire, visit, party, seat, **options):
    return visit(f"http://127.0.0.1:{wire.port}/t/{party.code}", secret=party.tokens[seat], **options)


def forgive_network_errors(page):
    page.errors[:] = [error for error in page.errors if "WebSocket" not in error and "net::ERR_" not in error]


def millesime_at(server, monkeypatch, match):
    """A party whose game begins in this position."""
    monkeypatch.setattr(registry, "VERSIONS", [replace(match.game, setup=lambda *_: match.state)])
    return Party(server, "millesime", match.setup.seats).start()


def centre(page, selector):
    page.locator(selector).evaluate("element => element.scrollIntoView({block: 'nearest'})")
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hit(page, *selectors):
    """Clicks where each of these is, be it a control, a disabled one or none."""
    for selector in selectors:
        page.mouse.click(*centre(page, selector))


def all_answered(page):
    expect(page.locator("[data-tap]")).to_have_count(0)


def touch(page, point, at):
    page.evaluate(_IOS_TAP, [*point, at])
    all_answered(page)


def in_a_hurry(wire, page, *selectors):
    """All of these taps are made before the first is answered."""
    with wire.held():
        hit(page, *selectors)
    all_answered(page)
