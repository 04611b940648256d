"""Menus other than the usual one, as they are heard and seen."""

from playwright.sync_api import expect

from app.tables.commands.card_sets import PutCards
from tests.browser.test_microphone import choose_microphone, with_recogniser
from tests.support.browser import assert_accessible, at_step, seated
from tests.support.card_sets import built
from tests.support.party import Party
from tests.support.sizes import faults

VOICE = """() => {
  window.spoken = [];
  speechSynthesis.speak = ({ text, lang }) => text && spoken.push([text.replace(/\\s+/g, " ").trim(), lang]);
}"""


def test_a_child_hears_the_dishes_and_what_to_do_and_sees_the_whole_menu(server, visit):
    server.reseed("a dish first")
    party = Party(server, garcons=1, answers="fr")
    page = seated(visit, party, 0)
    page.evaluate(VOICE)
    page.click("#preset-children")
    expect(page.locator("#preset-children")).to_have_attribute("aria-pressed", "true")
    party.start(first_seat=0)
    page.click("#order")
    expect(page.locator(".round-tray .coins")).to_be_visible()
    top = party.get()["view"]["tray"]["top"]
    party.play_until(lambda table: table["view"]["phase"] == "turn")
    at_step(page, party.act(1, "challenge")["step"])

    expect(page.locator("#picture-menu button")).to_have_count(20)
    assert faults(page) == []
    spoken = page.evaluate("spoken")
    assert [party.table.match.state.menu.items[top].names["fr"], "fr"] in spoken
    assert spoken[-1] == ["Michał challenges! Tap 1 dish.", "en"]
    page.click(f"#pick-{top}")
    expect(page.locator("#log")).to_contain_text("All named!")


def test_a_long_menu_scrolls_above_a_cue_and_is_listened_for_in_its_own_language(server, visit):
    party = Party(server, naming="pictures", reading_seconds=0, garcons=1)
    party.command(0, PutCards("link", built("garcon", [f"prato {n}" for n in range(120)], "pt-BR")))
    party.start().act(0, "order")
    party.act(1, "challenge")
    page = with_recogniser(visit, party, 0, "desktop")
    cue_shows = """() => {
      const { x, y, height } = document.querySelector(".more-below").getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + height / 2).matches(".more-below");
    }"""
    assert page.evaluate(cue_shows)
    assert_accessible(page)
    page.locator("#picture-menu").evaluate("menu => menu.scrollTo(0, menu.scrollHeight)")
    assert not page.evaluate(cue_shows)
    choose_microphone(page)
    assert page.evaluate("room.runs[0].lang") == "pt-BR"
