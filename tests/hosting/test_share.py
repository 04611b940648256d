"""`tablee --share`, with a stand-in for the tunnel's program."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import psutil
import pytest

from app import cli
from app.cli import cloudflared as program
from app.cli.modes import settings_for
from tests.hosting.cloudflared import CONNECTED, Cloudflared
from tests.hosting.commands import gone, link
from tests.support.process import ServerProcess
from tests.support.server import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")

FIRST, SECOND = "https://soup-of-the-day.trycloudflare.com", "https://plat-du-jour.trycloudflare.com"
NO_SERVICE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


@pytest.fixture
def cloudflared(tmp_path):
    return Cloudflared(tmp_path)


@pytest.fixture
def sharing(sqlite_url, cloudflared):
    variables = {"TABLEE_RATE_LIMITS": "on", "TABLEE_TRUSTED_PROXIES": "*", "TUNNEL_NAME": "mine"}
    with ServerProcess(sqlite_url, "--share", PATH=cloudflared.path, **variables) as server:
        eventually(lambda: cloudflared.starts)
        processes = psutil.Process(server.pid).children(recursive=True)
        yield server
    eventually(lambda: all(map(gone, processes)))


def says(server, words):
    eventually(lambda: words in server.output)


def connect(server, cloudflared, address):
    cloudflared.announce(address)
    cloudflared.log(CONNECTED)
    says(server, f"Friends reach it at {address}\n█")


def through_tunnel(visitor, claim="10.1.1.1"):
    """Cloudflare keeps the public host, and appends the visitor's address to what they claim."""
    host = FIRST.removeprefix("https://")
    return {"host": host, "x-forwarded-proto": "https", "x-forwarded-for": f"{claim},{visitor}"}


def test_visitors_get_public_links_secure_cookies_and_limits_of_their_own(sharing, cloudflared):
    notice = sharing.output.partition("Tablée is open")[0]
    assert all(words in notice for words in ("internet", "third party", "changes with each start", "200"))
    [start] = cloudflared.starts
    configuration = start["arguments"][2]
    assert start["arguments"] == [
        "tunnel",
        "--config",
        configuration,
        "--no-autoupdate",
        "--url",
        sharing.url,
        "--proxy-keepalive-timeout",
        "20s",
    ]
    assert Path(configuration).is_file()
    assert "TUNNEL_NAME" not in start["variables"]

    connect(sharing, cloudflared, FIRST)
    assert link(sharing).startswith(f"{FIRST}/t/")  # also for the host, who is on localhost
    zoe, form = through_tunnel("198.51.100.1"), {"game": "garcon", "name": "Zoë"}
    opened = sharing.http.post("/", data=form, headers=zoe | {"origin": FIRST})
    assert {"; Secure" in cookie for cookie in opened.headers.get_list("set-cookie")} == {True}
    assert sharing.http.post("/", data=form, headers=zoe | {"origin": SECOND}).status_code == 403

    def guess(headers):
        return sharing.http.get("/api/tables/K7QM2XRD", headers=headers).status_code

    assert 429 in (guess(through_tunnel("198.51.100.2", claim=f"10.0.0.{n}")) for n in range(100))
    assert guess(zoe) == 404

    tunnel = psutil.Process(start["pid"])
    assert sharing.interrupt() == 0
    assert gone(tunnel)
    assert sharing.output.rstrip().endswith("▀")  # nothing after the QR code


def test_a_tunnel_that_dies_is_noticed_and_replaced_and_the_last_one_ends_with_a_killed_server(
    sharing, cloudflared
):
    connect(sharing, cloudflared, FIRST)
    code = link(sharing).rpartition("/")[2]
    cloudflared.log("INF Retrying connection in up to 2s connIndex=0", "ERR " + "long" * 50_000, CONNECTED)
    says(sharing, "has lost its connection, and is trying to get it back.\nThe tunnel is back")

    cloudflared.log(f'ERR Request failed error="context canceled" dest={FIRST}/t/{code} type=http')
    cloudflared.fail("")
    says(sharing, "The tunnel has closed: cloudflared has stopped. Its link no longer works")
    assert link(sharing).startswith(sharing.url)

    eventually(lambda: len(cloudflared.starts) == 2)
    connect(sharing, cloudflared, SECOND)
    assert f"{SECOND}/t/{code}" in sharing.http.get(f"/t/{code}").text
    tunnel = psutil.Process(cloudflared.starts[-1]["pid"])
    sharing.kill()
    eventually(lambda: gone(tunnel))


def test_if_no_tunnel_opens_the_server_ends_and_says_why(sharing, cloudflared):
    cloudflared.fail(NO_SERVICE)
    eventually(lambda: not sharing.running)
    assert sharing.kill() == 1
    assert sharing.output.endswith(f"tablee: cannot open a tunnel: cloudflared has stopped ({NO_SERVICE})\n")
    assert "Friends" not in sharing.output


def why_it_closes(cloudflared, meanwhile):
    async def run():
        async with program.open_tunnel(f"{cloudflared.path}/cloudflared", "http://127.0.0.1:1") as tunnel:
            [start] = await asyncio.to_thread(eventually, lambda: cloudflared.starts)
            process = psutil.Process(start["pid"])
            cloudflared.announce(FIRST)
            meanwhile(process)
            with pytest.raises(program.TunnelClosed) as closed:
                await tunnel.address()
        eventually(lambda: gone(process))
        return str(closed.value)

    return asyncio.run(run())


def test_a_tunnel_that_cloudflare_has_dropped_is_closed_though_its_program_goes_on(cloudflared):
    dropped = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    assert why_it_closes(cloudflared, lambda _: cloudflared.log(dropped)) == "Cloudflare has dropped it"


def test_an_address_that_never_connects_is_given_up_and_its_program_ends_without_the_keeper(
    cloudflared, monkeypatch
):
    monkeypatch.setattr(program, "OPENING_SECONDS", 0.2)
    why = why_it_closes(cloudflared, lambda process: os.kill(process.ppid(), signal.SIGKILL))
    assert why.startswith("cloudflared did not connect")


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew"), ("linux", "pkg."), ("freebsd14", "releases")]
)
def test_without_the_program_it_says_how_to_install_it(monkeypatch, tmp_path, system, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(SystemExit, match=f"--share needs the program cloudflared.*{advice}"):
        program.find_cloudflared()


@pytest.mark.parametrize("other", [["--platform"], ["--public-url", "https://games.example.org"]])
def test_it_does_not_go_with_another_public_address(other):
    with pytest.raises(SystemExit, match=f"cannot go with {other[0]}"):
        settings_for(vars(cli.parser().parse_args(["--share", *other])))
