"""Bringing a set, through the JSON interface and the pages, and playing with it."""

import re
from html import unescape

import httpx

from app.people.devices import Devices
from app.store.database import Unavailable
from tests.sets.files import CLEAN, workbook
from tests.support.card_sets import SPANISH
from tests.support.devices import Device
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually, sql

WORDS = "\n".join(SPANISH.split())


def bring(server, content=CLEAN, headers=None, **fields):
    data = {"game": "garcon", "language": "fr"} | fields
    return server.http.post("/api/sets", data=data, files={"file": ("menu.csv", content)}, headers=headers)


def open_with(server, set, game="garcon"):
    return server.http.post("/api/tables", json={"game": game, "name": "Zoë", "set": set})


def browser(server, secret):
    return httpx.Client(base_url=server.url, cookies={"seat": secret}, trust_env=False, verify=False)


def test_a_set_is_brought_read_downloaded_and_put_on_a_table(own_server):
    made = bring(own_server, name="Chez nous")
    assert made.status_code == 201
    id, first = made.json()["id"], made.json()["components"]["menu"][0]
    assert first["names"] == {"fr": "Crème brûlée"} and first["price"] == 750
    assert made.json()["url"] == f"{own_server.url}/sets/{id}"
    assert own_server.http.get(f"/api/sets/{id}").json() == made.json()
    again = bring(own_server, own_server.http.get(f"/api/sets/{id}/csv").content).json()
    assert again["components"] == made.json()["components"] and again["id"] != id

    code = open_with(own_server, id).json()["code"]
    assert own_server.http.get(f"/api/tables/{code}").json()["set"] == id
    assert refusal(open_with(own_server, id, "da-luigi")) == (422, "set_of_another_game")
    assert refusal(open_with(own_server, "no\u00e9")) == (404, "unknown_set")


def test_headings_that_are_left_out_are_told_on_the_page_and_in_the_answer(server):
    dishes = [f"{word} £{price}" for price, word in enumerate(SPANISH.split(), 1)]
    text = "\n".join(["Casa Pepe", "", "STARTERS", *dishes[:6], "", "<MAINS>", *dishes[6:]])
    made = bring(server, text).json()
    assert (made["name"], len(made["components"]["menu"])) == ("Casa Pepe", 12)
    assert made["left_out"] == [{"line": 3, "text": "STARTERS"}, {"line": 11, "text": "<MAINS>"}]
    for typed, status in ((text, "12 cards"), (text.rpartition("\n")[0], "1 thing to mend")):
        page = server.http.post(
            "/sets/preview", data={"game": "garcon", "language": "es", "text": typed}
        ).text
        assert all(words in page for words in (status, "“Casa Pepe”", "STARTERS, &lt;MAINS&gt;."))


def test_the_built_in_sets_have_links_too(server):
    ids = [each["id"] for each in server.http.get("/api/sets").json()]
    assert ids == ["garcon-standard", "garcon-children", "da-luigi-standard"]
    for id in ids:
        assert all(server.http.get(path).is_success for path in (f"/sets/{id}", f"/sets?copy={id}"))
        details = server.http.get(f"/api/sets/{id}").json()
        assert (
            details["components"].keys()
            == server.http.get(f"/api/games/{details['game']}").json()["components"].keys()
        )
    code = open_with(server, "garcon-children").json()["code"]
    assert server.http.get(f"/api/tables/{code}").json()["set"] == "garcon-children"


def test_a_refusal_lists_its_problems_in_the_callers_language(server):
    refused = bring(server, CLEAN + "crepe,5\nPain,<b>cher\n", {"accept-language": "de"})
    assert refusal(refused) == (422, "bad_set")
    assert [problem["line"] for problem in refused.json()["problems"]] == [14, 15]
    assert "<b>cher" in (message := refused.json()["problems"][1]["message"]) and "Preis" in message
    assert refusal(bring(server, game="millesime")) == (422, "no_sets")
    assert refusal(bring(server, "x" * 300_000)) == (413, "set_too_large")


def test_only_its_maker_deletes_a_set_and_its_table_plays_on(server):
    maker = {"authorization": "Bearer maker"}
    id = bring(server, headers=maker).json()["id"]
    code = open_with(server, id).json()["code"]
    for headers in ({}, {"authorization": "Bearer other"}):
        assert refusal(server.http.delete(f"/api/sets/{id}", headers=headers)) == (403, "not_your_set")
    assert server.http.delete(f"/api/sets/{id}", headers=maker).status_code == 204
    assert refusal(server.http.get(f"/api/sets/{id}")) == (404, "unknown_set")
    assert server.table(code).cards.cards[0][0] == "Crème brûlée"


def test_the_sets_of_a_lost_device_stay_with_its_owner_once_it_is_signed_out(server):
    lost, new = Device(server), Device(server)
    address = lost.post("/sets", game="garcon", language="es", text=WORDS, just_save="yes").url.path
    new.post("/me/recover", link=lost.new_recovery_link())
    new.sign_out(lost)
    listed = [address in device.get("/sets/choices?game=garcon").text for device in (lost, new)]
    assert listed == [False, True]
    assert [device.post(f"{address}/delete").status_code for device in (lost, new)] == [403, 200]


def test_unused_sets_expire_and_one_at_a_table_stays(database_url):
    with Server(database_url, keep_days=1) as server:
        old, played, new = (bring(server).json()["id"] for _ in range(3))
        open_with(server, played)
        sql(database_url, f"UPDATE card_sets SET used_at = 0 WHERE id IN ('{old}', '{played}')")
        server.restart()
        eventually(lambda: {id for (id,) in sql(database_url, "SELECT id FROM card_sets")} == {played, new})


def test_sets_are_limited_for_each_address(sqlite_url):
    with Server(sqlite_url, rate_limits=True) as server:
        statuses = [bring(server, "x").status_code for _ in range(110)]
        assert statuses[:100] == [422] * 100 and 429 in statuses


def test_a_refused_page_keeps_what_was_typed_and_shows_a_files_text(server):
    form = {
        "game": "garcon",
        "language": "es",
        "name": "Lección <1>",
        "text": f"\n{WORDS}\n</textarea>\nagua",
    }
    with browser(server, "teacher") as http:
        page = http.post("/sets", data=form | {"player": "Ana"})
        assert page.status_code == 422 and 'data-go-to-line="15"' in page.text
        assert (
            unescape(re.search(r"<textarea.*?>\n(.*?)</textarea>", page.text, re.DOTALL)[1]) == form["text"]
        )
        assert "Lección &lt;1&gt;" in page.text and 'value="es" selected' in page.text
        nameless = http.post("/sets", data=form | {"text": WORDS})
        assert "Please give a name." in nameless.text and WORDS in nameless.text
        page = http.post("/sets", data=form, files={"file": ("a.xlsx", workbook([("uno", 1), ("dos", 2)]))})
        assert "uno\t1\ndos\t2" in page.text and "at least 12" in page.text


def test_a_persons_list_comes_back_when_the_database_goes_away_meanwhile(server, monkeypatch):
    async def away(*_):
        raise Unavailable

    phone = Device(server)
    phone.new_recovery_link()
    monkeypatch.setattr(Devices, "of", away)
    page = phone.post("/sets", game="garcon", language="es", text="uno\ndos")
    assert page.status_code == 422 and "uno\ndos" in page.text


def test_the_host_picks_from_the_built_in_sets_and_their_own(server):
    party = Party(server)
    watch, form = party.table.watch, {"game": "garcon", "language": "es", "name": "Lección 1", "text": WORDS}
    with browser(server, party.tokens[0]) as host, browser(server, party.tokens[1]) as guest:
        for _ in range(2):  # a double tap
            assert host.post("/sets", data=form | {"table": watch}).headers["location"] == f"/t/{party.code}"
        id, choices = party.get()["set"], f"/sets/choices?game=garcon&table={watch}"
        assert re.findall('formaction="/sets/(.*?)"', host.get(choices).text)[1:] == ["garcon-children", id]
        assert id not in guest.get(choices).text and "Lección 1" in guest.get(f"/t/{party.code}").text

        assert guest.post("/sets/garcon-children", data={"table": watch}).status_code == 403
        assert guest.post(f"/sets/{id}/delete").status_code == 403
        host.post("/sets/garcon-standard", data={"table": watch})
        assert party.get()["set"] is None
        own_table = guest.post(f"/sets/{id}", data={"player": "Michał"}).headers["location"]
        assert server.table(own_table.removeprefix("/t/")).cards.name == "Lección 1"


def test_the_lobby_marks_its_set_and_one_without_a_title_goes_by_its_first_dishes(server):
    party = Party(server)
    form = {"game": "garcon", "language": "es", "text": WORDS, "table": party.table.watch}
    with browser(server, party.tokens[0]) as host:

        def marked():
            sheet = re.search('data-fetch="(/sets/.*?)"', host.get(f"/t/{party.code}").text)[1]
            return re.findall('aria-current="true">(.*?)</b>', host.get(unescape(sheet)).text)

        assert marked() == ["<b>The usual menu"]
        host.post("/sets", data=form)
        title = ", ".join(SPANISH.split()[:3]) + "…"
        assert marked() == [f'<b><bdi translate="no">{title}</bdi>']
        assert title in host.get(f"/t/{party.code}").text


def test_the_sets_to_copy_keep_the_table_that_waits(server):
    page = server.http.get("/sets?game=garcon&table=WATCH").text
    copy = server.http.get(unescape(re.search(r'href="(/sets\?copy=.*?)"', page)[1])).text
    assert 'name="table" value="WATCH"' in copy and "Play with these cards" in copy


def test_an_empty_file_is_refused_and_the_list_stays(server):
    form = {"game": "garcon", "language": "es", "text": WORDS, "just_save": "yes"}
    with browser(server, "teacher") as http:
        page = http.post("/sets", data=form, files={"file": ("a.csv", b"")})
    assert page.status_code == 422 and "1 thing to mend" in page.text and WORDS in page.text


def test_the_link_of_the_childrens_menu_opens_the_childrens_game(server):
    with browser(server, "parent") as http:
        address = http.post("/sets/garcon-children", data={"player": "Ana"}).headers["location"]
    table = server.http.get(address.replace("/t/", "/api/tables/")).json()
    assert table["set"] == "garcon-children" and table["options"]["naming"] == "pictures"


def test_piles_without_a_title_are_numbered_and_a_double_tap_makes_no_second(server):
    with browser(server, "owner of the box") as http:
        usual = http.get("/sets/da-luigi-standard/csv").text.splitlines()
        for guests in (40, 41):
            untitled = re.search(r'name="untitled" value="([^"]+)"', http.get("/sets?game=da-luigi").text)[1]
            form = {"game": "da-luigi", "language": "en", "text": "\n".join(usual[:guests]), "just_save": "y"}
            for _ in range(2):
                assert http.post("/sets", data=form | {"untitled": untitled}).status_code == 303
        names = re.findall(r"<b><bdi[^>]*>(.*?)</bdi>", http.get("/sets?game=da-luigi").text)
        assert sorted(names) == ["My cards 1", "My cards 2"]
