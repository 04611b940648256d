"""Several games at once: the home page's list, the count of turns, and "Next table"."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, live
from tests.support.party import Party

_NOTE_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"


def test_the_open_home_page_tells_of_a_turn_and_a_move_leads_to_the_next_table(server, visit):
    me = server.http.post("/api/people").json()["token"]
    parties = []
    for game, hours in (("millesime", 12), ("da-luigi", 24)):
        party = Party(server, game, 1, settings={"pace": "days", "turn_seconds": hours * 3600})
        party.tokens.append(me)
        party.post("seats", 1, name="Me")
        parties.append(party)
    urgent, other = parties
    other.start(first_seat=1)

    page = visit(server.url, secret=me)
    page.evaluate(f"() => {{ {_NOTE_BADGE} }}")
    expect(page).to_have_title("(1) Pull up a chair · Tablée")
    lobby = page.get_by_role("link", name="Waiting for Zoë to start")
    lobby.focus()
    urgent.start()
    expect(page).to_have_title("(2) Pull up a chair · Tablée")
    assert page.evaluate("badge") == 2
    first = page.locator("#my-tables a").first
    expect(first).to_contain_text("Your turn · round 1 · 12 h left")
    expect(first).to_be_focused()
    assert_accessible(page)
    assert_fits(page)

    first.click()
    live(page)
    expect(page).to_have_title("(2) ● Millésime · Tablée")
    expect(page.get_by_role("link", name="Next table")).to_be_hidden()
    urgent.send(1, urgent.get(1)["legal"][0])
    expect(page).to_have_title("(1) Millésime · Tablée")
    # The offers share one row, which leaves the answer to the move in view.
    expect(page.locator(".banner:visible")).to_have_count(1)
    nudge, onward, answer = (page.locator(it).bounding_box() for it in ("#nudge", "#waiting a", "#prompt"))
    assert abs(nudge["y"] - onward["y"]) < 2 and onward["y"] + onward["height"] <= answer["y"]
    page.get_by_role("link", name="Next table").click()
    expect(page).to_have_title("(1) ● Da Luigi · Tablée")
