"""Browsers that repaint or translate a page, names that run right to left, and browsers that are too old."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, NARROW, PAINT_NOTHING, assert_accessible, at_step, live, seated
from tests.support.party import Party

RIGHT_TO_LEFT = ("عبد الرحمن بن محمد", "אברהם יצחק בן דוד לו", "محمد بن عبد السلام", "שמואל יוסף בן אליהו")

# For each name that a box cuts short: is its first letter still inside all such boxes?
FIRST_LETTERS_SHOWN = """() => [...document.querySelectorAll("#board bdi")].flatMap((name) => {
    const cutting = [];
    for (let box = name; box; box = box.parentElement) {
        const cuts = getComputedStyle(box).textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth;
        if (cuts) cutting.push(box.getBoundingClientRect());
    }
    const range = new Range();
    range.setStart(name.firstChild, 0);
    range.setEnd(name.firstChild, 1);
    const { left, right } = range.getBoundingClientRect();
    return cutting.length ? [cutting.every((box) => box.left <= left + 1 && right <= box.right + 1)] : [];
})"""

EDGES = "(all) => all.map((one) => getComputedStyle(one).borderTopWidth)"

TRANSLATABLE_TEXT = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let all = "";
    while (texts.nextNode()) {
        const { parentElement, data } = texts.currentNode;
        if (parentElement.translate && !parentElement.closest(".sr")) all += data;
    }
    return all;
}"""


def test_forced_dark_mode_leaves_the_board_as_it_is(server, visit, game):
    page = seated(visit, Party(server, game).start(), 0, painted=True, color_scheme="dark")
    page.wait_for_load_state("networkidle")

    def picture():
        return Image.open(io.BytesIO(page.screenshot())).convert("L")

    before = picture()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    repainted = sum(ImageChops.difference(before, picture()).histogram()[64:])
    assert repainted < before.width * before.height / 1000


def test_axe_notices_faint_text_on_a_page_that_is_not_painted(server, visit):
    page = visit(f"{server.url}/healthz")
    page.set_content("<html lang=en><title>Faint</title><p id=faint>Hardly there")
    page.evaluate(PAINT_NOTHING)
    page.locator("#faint").evaluate("(text) => (text.style.color = '#ddd')")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


def test_every_button_has_an_edge_in_forced_colours(server, visit, game):
    party = Party(server, game)
    page = seated(visit, party, 0, forced_colors="active")
    in_lobby = page.locator(".btn").evaluate_all(EDGES)
    at_step(page, party.start().get()["step"])
    assert in_lobby and "0px" not in in_lobby + page.locator(".btn").evaluate_all(EDGES)


def test_a_shortened_name_keeps_its_beginning_when_it_runs_right_to_left(server, visit):
    shown = []
    for game in ("garcon", "da-luigi", "millesime"):
        party = Party(server, game, 4, names=RIGHT_TO_LEFT).start()
        shown += seated(visit, party, None, size=NARROW).evaluate(FIRST_LETTERS_SHOWN)
    assert shown and all(shown)


def test_a_translator_is_kept_from_names_and_the_code(server, visit, game):
    party = Party(server, game, names=("Rose", "Baker"))
    page = seated(visit, party, 0)
    lobby = page.evaluate(TRANSLATABLE_TEXT)
    at_step(page, party.start().get()["step"])
    for text in (lobby, page.evaluate(TRANSLATABLE_TEXT)):
        assert "Table menu" in text
        assert not [word for word in ("Rose", "Baker", party.code[:4]) if word in text]


@pytest.mark.parametrize(
    ("game", "lacking"),
    [
        ("garcon", ":has("),
        ("da-luigi", ":has("),
        ("millesime", ":has("),
        ("garcon", "cqw"),
        ("garcon", "dvh"),
    ],
)
def test_an_old_browser_gets_a_notice_and_still_a_board(server, visit, game, lacking):
    def without_the_feature(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(lacking, lacking[:2] + "x" + lacking[2:]))

    page = seated(visit, Party(server, game).start(), 0, size=LAPTOP)
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    page.route("**/*.css", without_the_feature)
    page.goto(f"{page.url}?anew")  # a reload would keep the scroll position
    live(page)
    expect(notice).to_be_in_viewport()
    page.locator("#board button[data-send]:enabled").first.click(trial=True)
