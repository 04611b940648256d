"""A family starts a game on one device, and one of them moves to a phone."""

from playwright.sync_api import expect

from tests.support.browser import live


def test_enter_goes_from_name_to_name_and_the_device_returns_once_a_seat_has_moved(server, visit):
    tablet = visit(f"{server.url}/together?game=da-luigi")
    tablet.get_by_label("Name of player 1").focus()
    for name in ("Mum", "Dad", "Tom", ""):
        tablet.keyboard.type(f"{name}\n")
    live(tablet)
    table = tablet.url
    expect(tablet.locator(".ristorante")).to_have_count(3)

    tablet.get_by_role("button", name="Table menu").click()
    tablet.get_by_role("button", name="Players and spectators").click()
    tablet.get_by_role("button", name="Move to another device").last.click()
    phone = visit(tablet.get_by_role("button", name="Share link").get_attribute("data-share"))
    phone.get_by_role("button", name="Take my seat").click()
    tablet.wait_for_url(table)
    assert "404" in tablet.errors.pop()  # which is how it learnt that the link was used
