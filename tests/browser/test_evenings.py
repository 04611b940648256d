"""Three evenings, walked through as their people would."""

import re

from playwright.sync_api import expect

from app.paths import STATIC
from app.tables.commands.hosting import ChangeSettings
from engine.da_luigi.components import GOODS
from tests.support.browser import LAPTOP, at_step, live, seated
from tests.support.party import Party
from tests.support.server import eventually

SPY = """
window.heard = [];
speechSynthesis.speak = (words) => words.text && heard.push(`${words.lang}: ${words.text}`);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.push("sound"); start.call(this, at); };
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => heard.push("awake") } });
"""


def menu(page, *names):
    page.locator("[data-open=menu]").click()
    for name in names:
        page.locator("dialog[open]").get_by_text(name, exact=True).click()


def test_a_family_with_a_tv_hears_the_dishes_and_the_bell(server, visit):
    party = Party(server, reading_seconds=0, naming="pictures")
    tv = visit(f"{server.url}/t/{party.code}/tv", size=LAPTOP)
    expect(tv.get_by_role("img", name="QR code of the table link")).to_be_visible()
    child = seated(visit, party, 1, locale="pl-PL")
    child.add_init_script(SPY)
    child.reload()
    live(child)
    menu(child, "Język, imię i urządzenie", "Czytaj dania na głos")
    child.keyboard.press("Escape")

    top = party.start().act(0, "order")["view"]["tray"]["top"]
    dishes = {
        item["id"]: item["names"]
        for item in server.http.get("/api/games/garcon").json()["components"]["menu"]
    }
    expect(child).to_have_title(re.compile("^● "))
    expect(tv.locator("#board")).to_contain_text(dishes[top]["en"])
    heard = child.evaluate("heard")
    assert {"awake", "sound"} <= set(heard)
    assert [words for words in heard if ":" in words] == [f"pl: {dishes[top]['pl']}"]

    menu(child, "Dźwięk")
    child.keyboard.press("Escape")
    child.evaluate("heard.length = 0")
    child.locator("#order").click()
    at_step(child, 3)
    assert child.evaluate("heard") == []
    assert len(party.get()["seats"]) == 2


def test_the_link_is_copied_without_the_clipboard_interface(server, visit):
    party = Party(server)
    page = seated(visit, party, 0)
    page.evaluate("""
        Object.defineProperty(navigator, "clipboard", { value: undefined });
        document.addEventListener("copy", () => (window.copied = document.activeElement.value));
    """)
    page.get_by_role("button", name="Share link").click()
    expect(page.locator("#notice")).to_have_text("Link copied.")
    assert page.evaluate("copied") == f"{server.url}/t/{party.code}"


def test_friends_on_a_call_switch_language_chat_pause_move_and_play_again(olives, server, visit):
    party = Party(server, "olives").start()
    zoe, michal = seated(visit, party, 0, size=LAPTOP), seated(visit, party, 1)
    menu(michal, "Language, name and device", "Polski")
    expect(michal.locator("html")).to_have_attribute("lang", "pl")
    live(michal)
    zoe.locator("#chat").fill("Santé <3")
    zoe.keyboard.press("Enter")
    expect(michal.locator("#toasts")).to_contain_text("Santé <3")

    menu(zoe, "Pause the game")
    expect(michal.locator("#paused")).to_contain_text("Pauza.")
    zoe.locator("#paused").get_by_role("button").click()
    expect(michal.locator("#paused")).to_have_count(0)

    menu(michal, "Język, imię i urządzenie", "Przenieś się na inne urządzenie")
    laptop = visit(michal.locator("[data-share]").get_attribute("data-share"))
    laptop.get_by_role("button", name="Take my seat").click()
    live(laptop)
    expect(laptop.locator("#log")).to_contain_text("Santé <3")
    party.tokens[1] = next(cookie["value"] for cookie in laptop.context.cookies() if cookie["name"] == "seat")

    party.play_until()
    laptop.get_by_role("button", name="Play again").click()
    expect(zoe.locator("#rematch")).to_contain_text("Michał")
    zoe.get_by_role("button", name="To the lobby").click()
    zoe.locator("#game").select_option(label="Da Luigi")
    expect(laptop.locator("#heading")).to_have_text("Da Luigi")
    expect(laptop.locator("#game")).to_have_value(re.compile("da-luigi"))
    laptop.get_by_role("link", name="Tablée, home").click()
    laptop.locator(".own-tables").get_by_role("link", name="Da Luigi").click()
    expect(laptop).to_have_url(f"{server.url}/t/{party.code}")


def test_a_streamer_hides_the_code_and_in_the_end_deletes_the_table(server, visit):
    party = Party(server)
    streamer = seated(visit, party, 0, size=LAPTOP)
    menu(streamer, "More for the host", "Hide the code", "Lock the seats", "Links and big screen")
    expect(streamer).to_have_url(f"{server.url}/s/{party.table.watch}")
    to_watch = streamer.locator("#menu").get_by_role("button", name="Link to watch")
    fan = visit(to_watch.get_attribute("data-share"), size=LAPTOP)
    streamer.reload()
    expect(streamer.get_by_role("img", name="1 person is watching")).to_be_visible()
    assert party.code[:4] not in streamer.locator("body").inner_text() + streamer.title()

    streamer.locator("#first").select_option(label="Zoë")
    streamer.locator("#start").click()
    fan.get_by_label("Your name, to chat").fill("Fan")
    fan.keyboard.press("Enter")
    fan.locator("#chat").fill("It was the soup!")
    fan.keyboard.press("Enter")
    expect(fan.locator("#log")).to_contain_text("It was the soup!")
    streamer.locator("#order").click()
    at_step(streamer, 2)
    expect(streamer.locator("#log")).not_to_contain_text("soup!")

    menu(streamer, "More for the host", "Delete this table", "Yes, delete it")
    expect(streamer.get_by_text("Your table is deleted")).to_be_visible()
    expect(fan.get_by_text("This table was deleted")).to_be_visible()
    fan.errors.clear()  # the 404 of that page


def test_a_learner_gets_a_lesson_then_in_free_play_a_hint_and_the_rule_for_the_step(server, visit, game):
    page = visit(server.url)
    page.locator(f"label:has([value='{game}'])").click()
    page.get_by_role("button", name="Learn with bots").click()
    live(page)
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("#board [data-lit]")).to_be_enabled()
    page.get_by_role("button", name="Free play").click()
    expect(page.locator("[data-lit]")).to_have_count(0)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#coach-words")).to_have_text(re.compile(r"\w+ \w+"))
    expect(page.locator("#board [data-lit]")).to_be_enabled()
    page.keyboard.press("?")
    expect(page.locator("#rule .gist").first).to_be_visible()
    assert page.locator("#rule section").count() < server.http.get(f"/rules/{game}").text.count("data-topics")


def test_no_seat_bottle_or_good_is_told_by_its_colour_alone(server, visit):
    page = seated(visit, Party(server, players=5).start(), None)
    shapes = page.locator("#seats .badge").evaluate_all("""(badges) => badges.map((badge) =>
        [null, "::before"].map((part) => getComputedStyle(badge, part))
            .map(({ clipPath, borderRadius }) => clipPath + borderRadius).join())
    """)
    assert len(set(shapes)) == 5
    pieces = [*(f"bottle-{seat}" for seat in range(4)), *GOODS]
    drawings = [(STATIC / f"pieces/{piece}.svg").read_text() for piece in pieces]
    assert len({re.sub(r"#[0-9a-f]{3,8}", "", drawing) for drawing in drawings}) == len(pieces)


def test_each_event_is_announced_once_and_the_countdown_never(server, visit):
    party = Party(server, reading_seconds=0).start()
    party.command(0, ChangeSettings({"turn_seconds": 15}))
    page = seated(visit, party, None)
    page.evaluate("""
        window.said = [];
        const hear = (change) => change.addedNodes.forEach((line) => said.push(line.textContent));
        new MutationObserver((changes) => changes.forEach(hear))
          .observe(document.getElementById("announcer"), { childList: true });
    """)
    party.act(0, "order")
    party.act(1, "challenge")
    at_step(page, 3)
    expect(page.locator("#board [data-seconds]")).to_have_text(re.compile("^3[0-8]$"))
    said = eventually(lambda: page.evaluate("said"))
    assert len(set(said)) == len(said) <= 3
    assert sum("Zoë" in words for words in said) == 1
    assert (
        page.locator(":is([aria-live], [role=status], [role=log], [role=alert]) [data-seconds]").count() == 0
    )
