"""Two servers on one Postgres, behind an nginx that ends TLS and keeps nobody on one server."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.hosting.nginx import Nginx
from tests.support.browser import LAPTOP, at_step, live, seated
from tests.support.party import Party
from tests.support.process import ServerProcess
from tests.support.server import eventually
from tests.support.sockets import PageSocket

PUBLIC = {"host": "games.example.org"}
BROWSER = {"size": LAPTOP, "ignore_https_errors": True}


@pytest.fixture(scope="module")
def proxy(postgres, tmp_path_factory):
    database = postgres.new_database()
    servers = [ServerProcess(database, "--metrics") for _ in range(2)]
    with ExitStack() as stack:
        for server in servers:
            stack.push(server.launch())
        opened = [server.wait_until_open() for server in servers]
        yield stack.enter_context(Nginx(tmp_path_factory.mktemp("nginx"), opened))
    assert not [server.output for server in servers if "ERROR" in server.output]


def sockets(proxy):
    """How many each server holds."""
    metrics = [server.http.get("/metrics").text for server in proxy.servers]
    return [int(re.search(r"^tablee_sockets (\d+)", text, re.MULTILINE)[1]) for text in metrics]


def test_links_assets_and_cookies_use_the_public_scheme_and_host(proxy):
    claims = PUBLIC | {"x-forwarded-host": "other.example", "x-forwarded-proto": "http"}
    table = proxy.http.post("/api/tables", json={"game": "garcon", "name": "Zoë"}, headers=claims).json()
    assert table["url"] == f"https://games.example.org/t/{table['code']}"

    page = proxy.http.get(f"/t/{table['code']}", headers=PUBLIC)
    assert table["url"] in page.text
    assert "127.0.0.1" not in page.text
    assert set(re.findall(r'="(\w+://[^/"]+)/(?:static|t|w)/', page.text)) == {"https://games.example.org"}
    assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text)
    assert {proxy.http.get(asset).status_code for asset in assets} == {200}
    assert {"; Secure" in cookie for cookie in page.headers.get_list("set-cookie")} == {True}
    assert "max-age" in page.headers["strict-transport-security"]


def test_forms_are_taken_from_the_public_origin_alone(proxy):
    def open_table(origin):
        return proxy.http.post(
            "/", data={"game": "garcon", "name": "Zoë"}, headers=PUBLIC | {"origin": origin}
        )

    assert open_table("https://games.example.org").headers["location"].startswith("/t/")
    assert open_table("https://other.example").status_code == 403


def test_plain_http_is_sent_to_https_and_metrics_stay_inside(proxy):
    moved = proxy.http.get(f"{proxy.plain_url}/rules/garcon", headers=PUBLIC)
    assert moved.headers["location"] == "https://games.example.org/rules/garcon"
    assert proxy.http.get("/metrics").status_code == 404


def test_players_on_different_servers_play_together_and_outlive_one(proxy, visit):
    party = Party(proxy, reading_seconds=0)
    zoe = seated(visit, party, 0, **BROWSER)
    zoes_server = proxy.servers[sockets(proxy).index(1)]
    michal = seated(visit, party, 1, **BROWSER)
    for extra in range(10):  # nginx takes turns, so the number of requests decides where a socket lands
        if sockets(proxy) == [1, 1]:
            break
        michal.goto("about:blank")
        eventually(lambda: sum(sockets(proxy)) == 1)
        for _ in range(extra):
            proxy.http.get("/healthz")
        michal.goto(zoe.url)
        live(michal)
    assert sockets(proxy) == [1, 1]

    say(michal, "Smacznego!", heard_by=zoe)
    party.start(first_seat=0)
    order(party, zoe, seen_by=michal)

    zoe.evaluate("window.neverReloaded = true")
    with zoe.expect_websocket() as reconnected:
        zoes_server.kill()
    assert reconnected.value.url == f"{proxy.url.replace('https', 'wss')}/t/{party.code}/ws"
    live(zoe)
    say(zoe, "Still here", heard_by=michal)
    party.play_until(lambda _: {"type": "order"} in party.get(0)["legal"])
    order(party, zoe, seen_by=michal)
    assert zoe.evaluate("window.neverReloaded")
    zoes_server.start()


def test_presence_crosses_from_one_server_to_the_other(proxy, visit):
    first, second = proxy.servers
    party = Party(first, players=1)
    zoe = seated(visit, party, 0)
    with PageSocket(second, f"/t/{party.code}") as lea:
        assert lea.do("join", name="Léa")[0] == "done"
        expect(zoe.locator("#chair-1")).to_contain_text("here")
    expect(zoe.locator("#chair-1")).to_contain_text("away")


def say(page, words, heard_by):
    page.locator("#chat").fill(words)
    page.locator("#chat").press("Enter")
    expect(heard_by.locator("#log")).to_contain_text(words)


def order(party, page, seen_by):
    step = party.get()["step"]
    at_step(page, step)
    page.locator("#order").click()
    at_step(seen_by, eventually(lambda: (now := party.get()["step"]) > step and now))
