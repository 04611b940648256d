"""Links as chat apps and people leave them, the links of deleted tables, and the hidden code."""

import asyncio
import re

import httpx
import pytest
from alembic import command
from alembic.config import Config

from app.paths import MIGRATIONS
from app.rooms.codes import ROOM_LENGTH, WATCH_LENGTH
from app.store.database import Database
from app.store.logs import wall_time
from app.tables.commands.hosting import ChangeSettings
from app.tables.commands.seating import Leave
from tests.support.party import Party, refusal
from tests.support.server import Server, sql
from tests.support.sockets import PageSocket

DELETED = "This table was deleted"
LEAVINGS = (
    ".",
    ")",
    "!",
    ").",
    ",",
    "?",
    "'",
    "%22",
    "*",
    "/",
    "/.",
    "%E2%80%8B",
    "%E2%80%A6",
    "%20see%20you",
    "。",
)


def cookie(secret):
    return {"cookie": f"seat={secret}"}


def address_bar(html):
    return re.findall(r'data-address="([^"]*)"', html)[-1]


def private_link(party, seat):
    offer = party.server.http.post(f"/t/{party.code}/handover", headers=cookie(party.tokens[seat]))
    return httpx.URL(re.search(r'data-share="([^"]+)"', offer.text)[1]).path


@pytest.fixture
def finished(olives, server):
    party = Party(server, "olives").start()
    party.play_until()
    return party


def test_every_kind_of_link_opens_with_a_chats_leavings(server, finished):
    code, watch = finished.code, finished.table.watch
    pages = {
        f"/t/{code}": f'data-address="/t/{code}"',
        f"/t/{code}/tv": f'data-address="/t/{code}/tv"',
        f"/w/{watch}": f'data-address="/w/{watch}"',
        f"/r/{watch}/1": f"/r/{watch}/1/record",
        private_link(finished, 1): "Michał",
    }
    for link, words in pages.items():
        for leaving in LEAVINGS:
            assert words in server.http.get(link + leaving).text, link + leaving


def test_a_link_opens_in_any_letter_case_and_with_invisible_characters_in_it(server):
    code = Party(server).code
    for path in (
        f"/T/{code}",
        f"/t/{code.lower()}",
        f"/t/{code[:3]}\u200b{code[3:]}",
        f"/t/{code[:4]}\u2013{code[4:]}",
    ):
        assert address_bar(server.http.get(path).text) == f"/t/{code}"
    assert address_bar(server.http.get(f"/T/{code}/TV").text) == f"/t/{code}/tv"


def test_a_private_link_with_leavings_still_moves_the_seat(server):
    party = Party(server)
    assert server.http.post(private_link(party, 1) + ".", headers=cookie("laptop")).status_code == 303
    party.tokens[1] = "laptop"
    assert party.get(1)["you"] == 1


def test_a_longer_code_or_address_is_not_cut_down_to_a_tables(server):
    code = Party(server).code
    for path in (f"/t/{code}2", f"/t/{code}x", f"/t/{code}/nothing", f"/t/{code}/tvs"):
        assert server.http.get(path).status_code == 404


def test_the_code_field_takes_any_text_that_holds_a_link_or_a_code(server, finished):
    code, watch, seat = finished.code, finished.table.watch, private_link(finished, 1)
    link = f"https://tablee.example/t/{code}"
    texts = {
        f"/t/{code}": [
            f"{link}?fbclid=abc/def",
            f"{link}/tv",
            f"{link}#x",
            f"Come! {link} see you",
            f"({link.upper()}).",
            f"https://l.example/?u=https%3A%2F%2Ftablee.example%2Ft%2F{code}&h=1",
            f"https://tablee.example/api/tables/{code}",
            f"\u202a{code.lower()}\u202c.",
            f"The code is {code[:4]} {code[4:]}, be quick",
            *(f"{code[:4]}{dash}{code[4:]}" for dash in "-\u2010\u2011\u2013\u2014\u2212\uff0d"),
        ],
        f"/w/{watch}": [f"Look: https://tablee.example/w/{watch}/tv!", watch.lower()],
        f"/s/{watch}": [f"tablee.example/s/{watch}"],
        f"/r/{watch}/1": [f"tablee.example/r/{watch}/1?move=3"],
        seat: [f"tablee.example{seat}."],
    }
    for address, pasted in texts.items():
        for text in pasted:
            assert server.http.get("/join", params={"code": text}).headers.get("location") == address, text


@pytest.mark.parametrize("text", ["", "hello", "https://tablee.example/t/", "/t/22222222", "-" * 5000])
def test_the_code_field_gives_back_a_text_that_leads_nowhere(server, text):
    page = server.http.get("/join", params={"code": text})
    assert page.status_code == 404
    assert "no table with that code" in page.text and f'value="{text}"' in page.text


def test_every_link_of_a_deleted_table_says_so_and_the_host_is_told_once(server, finished):
    code, watch, seat = finished.code, finished.table.watch, private_link(finished, 1)
    with finished.page(1) as page, finished.socket(1) as program:
        with httpx.Client(base_url=server.url, cookies={"seat": finished.tokens[0]}, trust_env=False) as host:
            assert "Your table is deleted" in host.post(f"/t/{code}/delete", follow_redirects=True).text
            assert "Your table is deleted" not in host.get("/").text
        assert DELETED in page.until('data-verdict="gone"')
        error = program.until(lambda frame: "error" in frame)["error"]
        assert error["code"] == "unknown_table" and DELETED in error["message"]
    links = [f"/t/{code}", f"/t/{code}/tv", f"/w/{watch}", f"/s/{watch}.", f"/r/{watch}/1", seat]
    for path in (*links, f"/join?code={code}", f"/api/tables/{code}"):
        answer = server.http.get(path)
        assert answer.status_code == 404 and DELETED in answer.text, path
        assert watch not in path or code not in answer.text
    assert refusal(server.http.get(f"/api/tables/{code}")) == (404, "unknown_table")
    assert DELETED not in server.http.get("/t/22222222").text + server.http.get("/w/222222222222").text


def test_a_table_that_expired_while_the_server_was_down_says_so(database_url):
    with Server(database_url) as server:
        party = Party(server)
        watch = party.table.watch
    sql(database_url, f"UPDATE entries SET stored_at = {wall_time() - 3 * 86_400_000}")
    with Server(database_url, keep_days=2) as server:
        assert all(DELETED in server.http.get(path).text for path in (f"/t/{party.code}", f"/w/{watch}"))


async def make_first_schema(database_url):
    def upgrade(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")

    database = Database(database_url)
    async with database.engine.begin() as connection:
        await connection.run_sync(upgrade)
    await database.close()


def test_the_watch_codes_of_the_first_release_are_remembered_too(database_url):
    code, watch = "A" * ROOM_LENGTH, "B" * WATCH_LENGTH
    asyncio.run(make_first_schema(database_url))
    sql(database_url, f"INSERT INTO tables VALUES ('{code}', '{watch}')")
    with Server(database_url) as server:
        sql(database_url, "DELETE FROM tables")
        assert DELETED in server.http.get(f"/w/{watch}").text


def test_the_open_pages_of_a_deleted_table_use_up_no_guesses(sqlite_url):
    with Server(sqlite_url, rate_limits=True) as server:
        deleted, other = Party(server), Party(server)
        paths = (f"/t/{deleted.code}", f"/w/{deleted.table.watch}")
        server.http.delete(f"/api/tables/{deleted.code}", headers=deleted.headers(0))
        assert {server.http.get(path).status_code for path in paths * 70} == {404}
        assert other.get()["status"] == "lobby"


def test_the_address_bar_follows_the_hiding_and_showing_of_the_code(server):
    party = Party(server)
    code, watch = party.code, party.table.watch
    party.command(1, Leave())
    party.command(0, Leave())  # a host without a seat
    with (
        party.page(0) as host,
        party.page() as visitor,
        PageSocket(server, f"/s/{watch}", party.tokens[1]) as reloaded,
        PageSocket(server, f"/t/{code}?tv") as screen,
        PageSocket(server, f"/s/{watch}") as viewer,
    ):
        for hidden, address in ((True, f"/s/{watch}"), (False, f"/t/{code}")):
            party.command(0, ChangeSettings({"hide_code": hidden}))
            assert {address_bar(page.sync()) for page in (host, visitor, reloaded)} == {address}
            assert address_bar(screen.sync()) == f"{address}/tv"
        viewer.sync()
    assert code not in "".join(viewer.frames)


def test_a_big_screen_reloaded_while_the_code_is_hidden_shows_it_again_afterwards(server):
    party = Party(server)
    party.command(0, ChangeSettings({"hide_code": True}))
    hidden = address_bar(server.http.get(f"/t/{party.code}/tv").text)
    party.command(0, ChangeSettings({"hide_code": False}))
    assert address_bar(server.http.get(hidden).text) == f"/t/{party.code}/tv"
    server.http.cookies.clear()  # someone who read the address off the stream
    page = server.http.get(hidden)
    assert party.code not in page.text + str(page.headers)


def test_with_the_code_hidden_only_the_button_marked_for_playing_holds_it(server):
    party = Party(server)
    party.command(0, ChangeSettings({"hide_code": True}))
    host = cookie(party.tokens[0])
    page = server.http.get(f"/t/{party.code}", headers=host).text
    [button] = re.findall(rf"{party.code}.*?</button>", page, re.DOTALL)
    assert "Link to play" in button and page.count(party.code) == 1

    offer = server.http.post(re.search(r'action="([^"]*/handover)"', page)[1], headers=host).text
    assert party.code not in offer
    assert re.search(r"<details.*QR code of the private link.*</details>", offer, re.DOTALL)
