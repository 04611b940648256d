"""The address and the QR code that the terminal shows."""

import re
import sys

import pytest
import zxingcpp
from ifaddr import IP, Adapter
from PIL import Image

from app.cli.terminal import greet
from app.settings import Settings
from app.web.http import addresses
from app.web.http.own_addresses import likeliest_first

ADDRESSES = {
    "lo": "127.0.0.1",
    "vboxnet0": "192.168.56.1",
    "virbr0": "192.168.122.1",
    "wg0": "10.8.0.2",
    "eth1": "192.168.7.1",
    "wlan0": "172.20.10.4",
}


def adapters(*names):
    return [Adapter(name, name, [IP(ADDRESSES[name], 24, name)]) for name in names]


def test_the_default_routes_address_comes_first_and_virtual_networks_last():
    found = likeliest_first(adapters(*ADDRESSES), ADDRESSES["wlan0"])
    assert found == [ADDRESSES[name] for name in ("wlan0", "eth1", "vboxnet0", "virbr0", "wg0")]


@pytest.mark.parametrize("on_default_route", [ADDRESSES["wg0"], None])
def test_the_home_network_is_found_beside_a_vpn_or_with_no_default_route(on_default_route):
    assert likeliest_first(adapters("vboxnet0", "wg0", "wlan0"), on_default_route)[0] == ADDRESSES["wlan0"]


def test_the_other_addresses_are_printed_too(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["10.0.0.2", "192.168.56.1"])
    greet(Settings(host="0.0.0.0"))
    printed = capsys.readouterr().out
    assert "Friends reach it at http://10.0.0.2:8000\n" in printed
    assert "try http://192.168.56.1:8000," in printed


@pytest.mark.skipif(sys.platform == "win32", reason="its old console is told no colours")
def test_a_light_terminal_shows_the_qr_code_dark_on_light(monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    greet(Settings(public_url="https://games.example.org"))
    rows = []
    for line in capsys.readouterr().out.splitlines()[2:]:
        white_on_black = re.fullmatch(r"\x1b\[38;5;231;48;5;16m(.*)\x1b\[0m", line)
        blocks, ink = (white_on_black[1], 255) if white_on_black else (line, 0)
        rows += [[ink if block in half else 255 - ink for block in blocks] for half in ("█▀", "█▄")]
    screen = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    [read] = zxingcpp.read_barcodes(screen.resize((300, 300), Image.Resampling.NEAREST), try_invert=False)
    assert read.text == "https://games.example.org"
