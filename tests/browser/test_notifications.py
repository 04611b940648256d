"""Notifications in a browser, with its link to the push service stood in for."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, live, seated
from tests.support.party import Party
from tests.support.push_service import PushService
from tests.support.server import Server, eventually, sql

PUSH_MANAGER = (Path(__file__).parent.parent / "support/push_manager.js").read_text("utf-8")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1"

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# A browser without windows shows no notification, so the worker's wishes are written down.
RECORD = """() => {
  self.shown = [];
  registration.showNotification = async (title, { tag, data }) => shown.push([title, tag, data.url]);
  registration.getNotifications = async () => [];
  navigator.setAppBadge = async (count) => shown.push(count);
}"""


def reload_with(page, script):
    page.add_init_script(script)
    page.reload()
    live(page)


def test_a_tap_turns_them_on_and_a_hidden_page_is_notified(visit, sqlite_url):
    with PushService() as service, Server(sqlite_url, push_origins=service.origin) as server:
        party, inbox = Party(server, "da-luigi", settings={"pace": "days"}).start(), service.inbox(server)
        page = seated(visit, party, 1)
        reload_with(page, f"({PUSH_MANAGER})({json.dumps(inbox.subscription)})")
        offer = page.get_by_role("button", name="Notify me", exact=True)
        expect(offer).to_be_visible()
        assert page.evaluate("asked") == 0
        offer.click()
        expect(page.locator("#push-switch")).to_be_checked()
        expect(offer).to_be_hidden()
        expect(page.locator(".banners")).to_have_css("height", "0px")  # "Nudge" alone takes no room
        assert page.evaluate("[asked, localStorage.subscribed]") == [1, inbox.server_key]

        party.play_until(lambda table: table["waiting_for"] == [1])
        eventually(lambda: sql(sqlite_url, "SELECT 1 FROM push_outbox"))
        page.wait_for_timeout(600)
        assert inbox.attempts == []
        page.evaluate(HIDE)
        message = inbox.next()

        [worker] = page.context.service_workers
        worker.evaluate(RECORD)
        delivery = {"origin": server.url, "registrationId": "0", "data": json.dumps(message)}
        browser = page.context.new_cdp_session(page)
        browser.send("ServiceWorker.enable")
        browser.send("ServiceWorker.deliverPushMessage", delivery)
        shown = [["Your turn · Da Luigi", party.table.watch, f"/t/{party.code}"], 1]
        eventually(lambda: worker.evaluate("shown") == shown)

        page.locator("#push-switch").click()
        expect(page.locator("#push-switch")).not_to_be_checked()
        assert sql(sqlite_url, "SELECT 1 FROM push_subscriptions") == []
        page.goto("about:blank")  # before its server stops


def test_an_iphone_is_shown_how_and_can_nudge_meanwhile(visit, server):
    party = Party(server, "da-luigi", settings={"pace": "days"}).start()
    page = seated(visit, party, 1, user_agent=IPHONE, has_touch=True, is_mobile=True)
    reload_with(
        page, "delete window.PushManager; navigator.share = async (content) => (window.shared = content)"
    )
    page.get_by_role("button", name="Nudge").click()
    assert page.evaluate("shared") == {
        "text": "Zoë, the table is waiting for you in Da Luigi!",
        "url": f"{server.url}/t/{party.code}",
    }
    page.get_by_role("button", name="Notify me", exact=True).click()
    expect(page.locator("[data-push-reason]:visible")).to_contain_text("Add to Home Screen")
    assert_accessible(page)
    assert_fits(page)
