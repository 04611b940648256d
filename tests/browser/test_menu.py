"""Few controls at first sight, and all the others one level down."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, seated
from tests.support.party import Party

CONTROLS = "#menu > :not(header) :is(button, a, select, input, summary):visible, #menu > button:visible"


def test_the_hosts_menu_has_eight_controls_at_its_first_level(server, visit):
    page = seated(visit, Party(server).start(), 0, locale="de")
    page.locator("[data-open=menu]").click()
    expect(page.locator(CONTROLS)).to_have_count(8)
    for control in page.locator(CONTROLS).all():
        expect(control).to_be_in_viewport(ratio=1)
    for group in page.locator("#menu .group > summary").all():
        group.press("Enter")
    expect(page.locator(CONTROLS)).to_have_count(30)
    assert_fits(page)
    assert_accessible(page)


def test_streaming_is_one_switch_for_three_settings(server, visit):
    page = seated(visit, Party(server), 0)
    page.locator("[data-open=menu]").click()
    page.get_by_text("More for the host").click()
    streaming = page.get_by_role("switch", name="Streaming")
    hidden, locked, chat = (page.locator(f"#setting-{name}") for name in ("hide_code", "locked", "gallery"))

    def expect_on(*on):
        for switch in (streaming, hidden, locked, chat):
            expect(switch).to_be_checked(checked=switch in on)

    streaming.press("Enter")
    expect_on(streaming, hidden, locked)
    chat.press("Enter")
    expect_on(hidden, locked, chat)
    streaming.press("Enter")
    expect_on(streaming, hidden, locked)
    streaming.press("Enter")
    expect_on(chat)


def test_a_preset_sets_both_times_and_each_can_still_be_adjusted(server, visit):
    party = Party(server)
    host, guest = seated(visit, party, 0), seated(visit, party, 1)
    expect(guest.locator("#preset-normal")).to_have_attribute("aria-pressed", "true")
    expect(host.locator("#reading_seconds-more")).to_be_hidden()
    host.locator("#preset-children").click()
    expect(guest.locator("#preset-children")).to_have_attribute("aria-pressed", "true")
    host.get_by_text("Adjust").click()
    host.locator("#reading_seconds-more").click()
    expect(guest.locator(".presets [aria-pressed=true]")).to_have_count(0)
    assert party.get()["options"] == {
        "naming": "pictures",
        "hourglass_seconds": 90,
        "reading_seconds": 6,
        "aloud": "on",
    }
    assert_accessible(host)
