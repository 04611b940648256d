"""A game that `app/` has never heard of, from the home page to its replay."""

from playwright.sync_api import expect

from tests.support.browser import at_step, live


def test_a_game_that_only_the_tests_register_plays_through_a_room(olives, server, visit):
    zoe = visit(server.url)
    zoe.get_by_text("Mind the stone.").click()
    zoe.get_by_label("Your name").fill("Zoë")
    zoe.get_by_role("button", name="Open a table").click()
    live(zoe)
    lea = visit(zoe.url)
    lea.get_by_label("Your name", exact=True).fill("Léa")
    lea.get_by_role("button", name="Sit down").click()
    zoe.get_by_role("button", name="Start with 2 players").click()
    expect(lea.locator("#bowl")).to_contain_text("12 olives")

    code = zoe.url.rpartition("/")[2]
    while (table := server.table(code)).status == "playing":
        page = (zoe, lea)[table.match.waiting_for[0]]
        page.get_by_role("button", name="Take 1").click()
        at_step(page, table.step + 1)

    loser = table.seated[table.match.state.loser].name
    for page in (zoe, lea):
        expect(page.locator("#winner")).to_contain_text(f"{loser} bit on the stone.")

    zoe.goto(server.url + zoe.get_by_role("link", name="Watch replay").get_attribute("href"))
    zoe.get_by_label("One move on").click()
    expect(zoe.locator("#bowl")).to_contain_text("11 olives")
    zoe.get_by_label("To the end").click()
    expect(zoe.locator("#winner")).to_contain_text(f"{loser} bit on the stone.")
