"""What a page's switch for notifications does on the server, and what makes the site installable."""

import io

from PIL import Image

from tests.push.devices import Device
from tests.support.party import Party
from tests.support.server import sql


def subscriptions(device):
    stored = sql(device.server.settings.database_url, "SELECT endpoint, language FROM push_subscriptions")
    return [language for endpoint, language in stored if endpoint == device.inbox.subscription["endpoint"]]


def test_turning_it_on_covers_the_tables_that_the_browser_already_sits_at(server, service):
    party = Party(server, "da-luigi")
    device = Device(server, service, party.tokens[1], [party.code])
    device.cookies["language"] = "fr"
    assert device.switch("POST") is True
    party.start(first_seat=1)
    assert device.inbox.next()["title"] == "À toi de jouer · Da Luigi"


def test_asking_follows_the_language_but_turns_nothing_on(server, service):
    device = Device(server, service)
    assert (device.switch("PUT"), subscriptions(device)) == (False, [])
    device.switch("POST")
    device.cookies["language"] = "pl"
    assert (device.switch("PUT"), subscriptions(device)) == (True, ["pl"])
    assert (device.switch("DELETE"), device.switch("PUT"), subscriptions(device)) == (False, False, [])


def test_signing_out_and_being_forgotten_end_it(server, service):
    phone, tablet, laptop = devices = [Device(server, service) for _ in range(3)]
    for device in devices:
        device.switch("POST")
    phone.link(tablet)
    phone.link(laptop)
    phone.sign_out(tablet)
    assert [device.switch("PUT") for device in devices] == [True, False, True]
    phone.post("/me/forget")
    assert [subscriptions(device) for device in devices] == [[], [], []]


def test_the_manifest_s_icons_are_what_it_says_and_the_worker_is_never_kept(server):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in server.http.get("/").text
    manifest = server.http.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = [Image.open(io.BytesIO(server.http.get(icon["src"]).content)).size for icon in manifest["icons"]]
    assert [icon["sizes"] for icon in manifest["icons"]] == [f"{width}x{height}" for width, height in sizes]
    assert {(192, 192), (512, 512)} <= set(sizes)
    worker = server.http.get("/service-worker.js")
    assert (worker.status_code, worker.headers["cache-control"]) == (200, "no-cache")
