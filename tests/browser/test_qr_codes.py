"""A camera can read the QR codes as they are drawn."""

import io

import pytest
import zxingcpp
from PIL import Image

from tests.support.browser import LAPTOP, seated
from tests.support.party import Party


def scan(page):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))]


@pytest.mark.parametrize(
    "look", [{}, {"forced_colors": "active", "color_scheme": "dark"}], ids=["plain", "contrast"]
)
def test_the_lobby_shows_the_table_link(server, visit, look):
    party = Party(server)
    page = seated(visit, party, 0, painted=True, device_scale_factor=2, **look)
    assert scan(page) == [f"{server.url}/t/{party.code}"]


def test_a_big_screen_shows_the_link_by_which_it_was_opened(server, visit):
    party = Party(server)
    for link in (f"{server.url}/t/{party.code}", f"{server.url}/w/{party.table.watch}"):
        assert scan(visit(f"{link}/tv", size=LAPTOP, painted=True)) == [link]


def test_the_code_for_another_device_leads_to_the_seat(server, visit):
    page = seated(visit, Party(server), 1, painted=True)
    page.locator("[data-open=menu]").click()
    page.get_by_text("Language, name and device").click()
    page.locator("[action$=handover] button").click()
    page.get_by_role("img", name="QR code of the private link").wait_for()
    [link] = scan(page)
    assert "Michał" in server.http.get(link).text
