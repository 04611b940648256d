"""Adding a device and coming back by a recovery link, as people do it."""

from playwright.sync_api import expect

from tests.browser.test_qr_codes import scan
from tests.support.browser import assert_accessible, assert_fits, live, seated
from tests.support.party import Party


def check(page):
    assert_accessible(page)
    assert_fits(page)


def test_a_scanned_code_adds_a_device_and_the_recovery_link_another(server, visit):
    party = Party(server, "da-luigi", settings={"pace": "days"})
    phone = seated(visit, party, 1, painted=True)
    phone.get_by_role("link", name="Keep a recovery link").click()
    phone.get_by_role("button", name="Add a device").click()
    phone.locator("#code.figures").wait_for()
    check(phone)

    tablet = visit(*scan(phone))
    tablet.get_by_role("button", name="Link this device").click()
    expect(phone.locator("#number")).to_have_text(tablet.locator("#number").inner_text())
    check(phone)
    phone.get_by_role("button", name="Yes, link them").click()
    tablet.get_by_role("link", name="To my tables").click()
    expect(tablet.get_by_label("Your name")).to_have_value("Michał")
    tablet.locator("#my-tables a").click()
    live(tablet)
    check(phone)

    phone.get_by_role("button", name="Keep a recovery link").click()
    link = phone.locator("[data-share]").get_attribute("data-share")
    new_phone = visit(link)
    expect(new_phone).to_have_url(f"{server.url}/me/recover")
    new_phone.get_by_role("button", name="Get my tables back").click()
    expect(new_phone.locator("#devices li")).to_have_count(3)

    other = new_phone.locator("#devices li").filter(has_not_text="This device").first
    other.get_by_text("Sign out", exact=True).click()
    other.get_by_role("button").click()
    expect(new_phone.locator("#devices li")).to_have_count(2)
