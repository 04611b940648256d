"""Naming by voice, on a scripted recogniser. The page's clock is wound forward, so no pause is waited out."""

from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from engine import registry
from engine.garcon import GAME
from engine.garcon.items import ITEMS
from tests.engine.garcon.samples import rows
from tests.support.browser import NARROW, assert_accessible, assert_fits, at_step, live
from tests.support.party import Party
from tests.support.tablet import Tablet

RECOGNISER = (Path(__file__).parents[1] / "support/recogniser.js").read_text("utf-8")
PLATFORMS = ["desktop", "android", "ios"]
INSECURE = "Object.defineProperty(window, 'isSecureContext', { value: false })"


@pytest.fixture
def tray(monkeypatch):
    """Games begin with these cards on the tray, and seat 0 to play."""

    def stack(*cards, **fields):
        def setup(*arguments):
            state = GAME.setup(*arguments)
            deck = tuple(card for card in state.deck if card not in cards)
            return msgspec.structs.replace(state, **{"tray": cards, "deck": deck} | fields)

        monkeypatch.setattr(registry, "VERSIONS", [replace(GAME, setup=setup)])

    return stack


def with_recogniser(visit, party, seat, platform, script="", **options):
    page = visit(f"{party.server.url}/healthz", secret=party.tokens[seat], **options)
    # Frames and the hourglass keep real time: winding through their every tick would take most of the test.
    page.context.add_init_script("window.unwound = { setInterval, requestAnimationFrame }")
    page.clock.install()
    page.context.add_init_script("Object.assign(window, unwound)")
    page.context.add_init_script(f"const PLATFORM = '{platform}'; {RECOGNISER}; {script}")
    page.goto(f"{party.server.url}/t/{party.code}")
    live(page)
    return page


def challenged(server):
    party = Party(server, reading_seconds=0).start()
    party.act(0, "challenge")
    return party


def choose_microphone(page):
    page.click("#microphone")
    page.click("#listen")
    listening(page)


def listening(page):
    expect(page.locator("html[data-listening]")).to_be_attached()


def let_pass(page, milliseconds):
    """Time passes, and the server answers all that the page has sent meanwhile."""
    page.clock.run_for(milliseconds)
    page.evaluate(
        """async () => {
          const { send } = await import(new URL("socket.js", document.querySelector("[src$='room.js']").src));
          const silence = { do: "hear", text: "", language: "en", finished: true };
          for (let turn = 0; turn < 4; turn++) await new Promise((done) => send(silence, done));
        }"""
    )


def say(page, *phrases):
    """With a pause after each."""
    starts = list(accumulate((24 * len(phrase) + 2000 for phrase in phrases), initial=0))
    script = (
        "([phrases, starts]) => phrases.forEach((phrase, at) => setTimeout(room.say, starts[at], phrase))"
    )
    page.evaluate(script, [phrases, starts])
    let_pass(page, starts[-1])


def tried(party):
    return [event.item for event in party.table.match.events if event.type in ("named", "missed", "repeated")]


@pytest.mark.parametrize("platform", PLATFORMS)
def test_what_a_recogniser_spelt_rightly_counts_and_nothing_that_was_not_said(server, visit, tray, platform):
    lines = rows("heard.tsv")[PLATFORMS.index(platform) :: 3]
    tray(*sorted({item for _, said in lines for item in said.split()}))
    party = challenged(server)
    page = with_recogniser(visit, party, 1, platform)
    choose_microphone(page)
    for at in range(0, len(lines), 3):
        texts, dishes = zip(*lines[at : at + 3], strict=True)
        before, text, said = tried(party), " ".join(texts), " ".join(dishes)
        say(page, *texts)
        spelt = {item for item in said.split() if ITEMS[item].names["en"].lower() in text.lower()}
        assert spelt <= set(tried(party)), text
        assert set(tried(party)[len(before) :]) <= set(said.split()), text
    assert len(tried(party)) == len(set(tried(party)))


@pytest.mark.parametrize("platform", PLATFORMS)
def test_an_unfinished_word_shows_but_never_counts(server, visit, tray, platform):
    tray("lemonade", "soup", "pizza", "tomato", "crab")
    party = challenged(server)
    page = with_recogniser(visit, party, 1, platform)
    choose_microphone(page)
    # Both go out in one piece of script, so that a slow machine cannot stretch the wait between them.
    page.evaluate(
        """() => {
          room.hear("pizza lemon", { first: true });
          window.shown = document.querySelector("[data-transcript]").textContent;
          setTimeout(() => room.hear("pizza lemonade", { last: true }), 1200);
        }"""
    )
    let_pass(page, 900)
    assert page.evaluate("shown") == "pizza lemon"
    assert tried(party)[0] == "pizza"
    let_pass(page, 2000)
    say(page, "tomato soup")
    assert tried(party) == ["pizza", "lemonade", "soup"]
    say(page, "tomato")
    expect(page.locator("#reply li")).to_have_text(["Tomato"])


def test_a_long_recital_that_arrives_all_at_once_keeps_its_start(server, visit, tray):
    tray("pizza", "soup", "crab", "tomato")
    party = challenged(server)
    page = with_recogniser(visit, party, 1, "desktop")
    choose_microphone(page)
    text = (" and then " * 20).join(["pizza", "soup", "crab"])
    page.evaluate("(text) => room.hear(text, { first: true, last: true })", text)
    let_pass(page, 2000)
    expect(page.locator("#reply li")).to_have_text(["Crab"])
    assert tried(party) == ["pizza", "soup", "crab"]


def test_a_typed_table_finishes_a_game_by_voice_alone(server, visit):
    server.reseed("short 469")  # Michał recites 1 and 3 dishes, and Zoë 10
    party = Party(server, reading_seconds=0, garcons=3).start()
    pages = [
        with_recogniser(visit, party, 0, "desktop"),
        with_recogniser(visit, party, 1, "android", locale="pl"),
    ]
    chosen = set()
    while (match := party.table.match).result is None:
        state, seat = match.state, match.waiting_for[0]
        if not state.recital:
            party.act(seat, "order" if state.phase == "turn" else "done")
            continue
        page, step = pages[seat], party.table.step
        at_step(page, step)
        listening(page) if seat in chosen else choose_microphone(page)
        chosen.add(seat)
        assert not pages[1 - seat].evaluate("room.isListening()")
        dishes = [ITEMS[card].names[("en", "pl")[seat]] for card in state.tray]
        # In several breaths: the wound clock outruns the server.
        for at in range(0, len(dishes), 8):
            say(page, (" and ", " i ")[seat].join(dishes[at : at + 8]))
        at_step(page, step + 1)
        assert not page.evaluate("room.isListening()")
    endings = [event.ending for event in match.events if event.type == "recital_ended"]
    assert set(endings) == {"all_named"}
    assert len(endings) > len(chosen) == 2
    assert pages[1].evaluate("room.runs[0].lang") == "pl-PL"


def test_it_is_off_until_chosen_and_then_prefers_the_device_with_the_menu_as_hints(server, visit, tray):
    tray("tea", "crab")
    page = with_recogniser(visit, challenged(server), 1, "desktop", size=NARROW)
    page.click("#microphone")
    expect(page.locator("#microphone-consent")).to_contain_text("may send the sound to its maker")
    assert_accessible(page)
    page.get_by_role("button", name="Keep typing").click()
    assert page.evaluate("room.runs") == []

    choose_microphone(page)
    hints = [item.names["en"] for item in ITEMS.values()]
    assert page.evaluate("room.runs") == [{"lang": "en-GB", "processLocally": True, "phrases": hints}]
    say(page, "tea")
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Name dishes by voice", pressed=True).click()
    assert not page.evaluate("room.isListening()")
    page.reload()
    live(page)
    assert page.evaluate("room.runs") == []


def test_the_pages_own_voice_is_not_heard(server, visit, tray):
    tray("tea", deck=("crab", "pear"))
    party = Party(server, reading_seconds=0).start()
    settings = "localStorage.setItem('speech', 'on'); localStorage.setItem('microphone', 'on')"
    page = with_recogniser(visit, party, 0, "desktop", settings)
    party.act(0, "order")
    at_step(page, party.table.step)
    party.act(1, "challenge")
    listening(page)
    let_pass(page, 8000)
    assert (page.evaluate("room.spoken"), tried(party)) == (["Crab"], [])


def test_an_iphone_that_wants_a_tap_asks_for_one(server, visit, tray):
    tray("tea", "crab")
    page = with_recogniser(visit, challenged(server), 1, "ios", "localStorage.setItem('microphone', 'on')")
    expect(page.get_by_text("Tap the microphone to speak.")).to_be_visible()
    page.click("#microphone")
    listening(page)
    page.evaluate("room.endRun()")
    page.wait_for_function("() => room.isListening()")


def test_each_trouble_says_why_and_points_to_the_keyboard(server, visit, tray):
    tray("tea", "crab")
    party = challenged(server)

    def check(page, why, after=0):
        page.click("#microphone")
        page.clock.run_for(after)
        expect(page.get_by_text(why)).to_be_visible()
        expect(page.get_by_text("keyboard’s own microphone key")).to_be_visible()
        expect(page.locator("#microphone")).to_have_attribute("aria-pressed", "false")

    page = with_recogniser(visit, party, 1, "android", "localStorage.setItem('microphone', 'off')")
    for error, why in {
        "not-allowed": "The microphone is blocked",
        "audio-capture": "No microphone was found",
        "network": "has stopped working",
        "service-not-allowed": "is switched off here",
        "aborted": "has stopped working",
    }.items():
        page.evaluate("error => room.error = error", error)
        check(page, why, after=4000 if error == "aborted" else 0)  # that one is tried again a few times
    check(with_recogniser(visit, party, 1, "firefox"), "has no speech recognition")
    check(with_recogniser(visit, party, 1, "desktop", INSECURE), "use HTTPS")


def test_one_microphone_hears_a_team_on_one_device(server, visit, tray):
    tray("tea", "crab", "kiwi")
    party = Tablet(server, "garcon", people=2, phones=1, reading_seconds=0, naming="typed").party.start(2)
    party.act(2, "challenge")
    page = with_recogniser(visit, party, 0, "ios")
    choose_microphone(page)
    say(page, "tea, pear, corn, fish, milk, pizza, soup, crab")
    recital = party.table.match.state.recital
    assert recital.misses[:2] == (("pear", "corn", "fish", "milk", "pizza"), ("soup",))
    assert [(naming.item, naming.seat) for naming in recital.named] == [("tea", 0), ("crab", 1)]
    assert page.evaluate("room.runs.length") == 1
