"""What Da Luigi's board tells and stages, on screens of several sizes."""

import pytest
from playwright.sync_api import expect

from tests.engine.da_luigi.positions import table
from tests.support import sizes
from tests.support.browser import LAPTOP, LONG_NAMES, at_step, seated
from tests.support.da_luigi import party_at, tap

# Stall 2-1 serves the guest at 40, and a push at 20 sends the one at 10 out of the door.
EVENTFUL = "40:g11(water) 20:A 10:B"

_WATCH_THE_STAGE = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const moment = document.querySelector(".moment");
        if (!moment) return;
        const frames = document.getAnimations().filter((each) => each instanceof CSSAnimation)
            .flatMap((each) => each.effect.getKeyframes());
        const own = ["offset", "computedOffset", "easing", "composite"];
        const animated = new Set(frames.flatMap(Object.keys).filter((key) => !own.includes(key)));
        const { left, top } = moment.firstElementChild.getBoundingClientRect();
        const restaurants = [...document.querySelectorAll(".ristorante")];
        const clear = restaurants.map((each) => each.getBoundingClientRect())
            .every(({ right, bottom }) => right <= left || bottom <= top);
        const mood = moment.querySelector(".walker").dataset.mood;
        shown.push([moment.querySelector("p").textContent, mood, [...animated].sort(), clear]);
    }).observe(document.getElementById("stage"), { childList: true });
}"""


def eventful_turn(party, seat):
    party.act(seat, "buy", row=2, stall=1 + seat % 2)
    return party.act(seat, "push", minutes=20)["step"]


def test_the_stage_shows_who_leaves_and_how_and_covers_no_restaurant(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table(EVENTFUL))
    tv = visit(f"{server.url}/t/{party.code}/tv", size=(1920, 1080), reduced_motion="no-preference")
    calm_phone = seated(visit, party, 1)
    for page in (tv, calm_phone):
        page.evaluate(_WATCH_THE_STAGE)
    eventful_turn(party, 0)
    for page, animated in ((tv, ["opacity", "transform"]), (calm_phone, [])):
        page.wait_for_function("() => shown.length === 2")
        assert page.evaluate("shown") == [
            ["Zoë loses a guest", "fuming", animated, True],
            ["Zoë has a happy guest", "happy", animated, True],
        ]


def test_a_phone_shows_every_turn_that_its_player_missed(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table(*[EVENTFUL] * 4), names=LONG_NAMES)
    page = seated(visit, party, 3, locale="de")
    eventful_turn(party, 0)
    eventful_turn(party, 1)
    party.act(2, "buy", row=1, stall=1)
    expect(page.locator("#dock li")).to_have_count(3)
    for size in ("360x630", "640x330"):
        sizes.resize(page, size)
        assert page.locator(".luigi-recap").evaluate("box => box.scrollHeight - box.clientHeight") == 0


def test_a_wide_screen_tells_a_turn_once_and_has_the_whole_log_on_request(server, visit, monkeypatch):
    party = party_at(server, monkeypatch, table(EVENTFUL))
    page = seated(visit, party, 1, size=LAPTOP)
    at_step(page, eventful_turn(party, 0))
    expect(page.locator("#log").get_by_text("starts the game")).to_be_visible()
    expect(page.locator("#dock").get_by_text("Zoë buys")).to_be_visible()
    expect(page.locator("#log").get_by_text("Zoë buys")).to_be_hidden()
    page.click(".chat-btn")
    expect(page.locator("#log").get_by_text("Zoë buys")).to_be_visible()


@pytest.mark.parametrize("seats", [2, 3])
def test_a_smaller_table_fits_every_size_too(server, visit, monkeypatch, seats):
    party = party_at(server, monkeypatch, table(*[EVENTFUL] * seats), names=LONG_NAMES)
    page = seated(visit, party, 0, locale="pl")
    for taps in (["stall-2-1"], ["undo", "welcome"]):
        tap(page, *taps)
        for size in sizes.SIZES:
            sizes.resize(page, size)
            assert sizes.faults(page) == [], size
