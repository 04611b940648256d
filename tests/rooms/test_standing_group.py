"""One link for years: checkpoints, old games, the history and the standings."""

import re
from html import unescape

import pytest

from app.rooms import loader
from app.tables import checkpoint, entries, folded_log, history, log_length
from app.tables.commands.card_sets import PutCards
from app.tables.commands.chat import Say
from app.tables.commands.hosting import ChooseGame, ToLobby
from app.tables.commands.naming import NameTable
from app.tables.commands.practice import SameDeal
from app.tables.commands.seating import AddBot, Leave, Remove
from app.tables.folded_log import FoldedLog
from app.web.pages import history as history_page
from engine.card_sets import STANDARD
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually, sql


@pytest.fixture(autouse=True)
def many_checkpoints(olives, monkeypatch):
    monkeypatch.setattr(folded_log, "ENTRIES_BETWEEN_CHECKPOINTS", 1)
    monkeypatch.setattr(loader, "PAGE", 3)


def play(party, games=1):
    """With two olives, whoever takes both loses. Seat 0 does."""
    for _ in range(games):
        party.start().act(0, "take", olives=2)


def text_of(page):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", page.text)).split())


def whole_fold(url, code):
    rows = sql(url, f"SELECT seq, body FROM entries WHERE code = '{code}' ORDER BY seq")
    log = FoldedLog(code, entries.first_table(entries.decode(rows[0][1])))
    list(log.reading(rows))
    return log


def checkpoints(url):
    return [row[0] for row in sql(url, "SELECT format FROM checkpoints")]


def test_a_table_loads_without_its_old_games_and_still_has_their_records_and_ids(database_url):
    with Server(database_url) as server:
        party, records = Party(server, "olives", olives=2), []
        for number in range(3):
            step = party.start().get()["step"]
            party.send(0, {"type": "take", "olives": 2}, id=f"move {number}")
            records.append(server.http.get(f"/api/tables/{party.code}/record").json())
        before = party.start().table
        eventually(lambda: len(checkpoints(database_url)) == 4)
        server.stop()
        # The first game could not be folded any more.
        sql(database_url, "UPDATE entries SET body = replace(body, 'take', 'eat') WHERE seq = 4")
        server.start()

        assert party.table == before
        assert party.send(0, {"type": "take", "olives": 2}, step=step, id="move 2").status_code == 200
        assert refusal(party.send(0, {"type": "take", "olives": 1}, id="move 1")) == (409, "id_reused")
        assert party.table == before
        assert server.http.get(f"/api/tables/{party.code}/record").json() == records[2]
        assert server.http.get(f"/r/{before.watch}/2/record").json() == records[1] != records[2]
        assert server.http.get(f"/r/{before.watch}/2").status_code == 200
        assert server.http.get(f"/r/{before.watch}/4").status_code == 404


def test_every_checkpoint_leads_to_the_table_that_the_whole_log_gives(server, game):
    party = Party(server, "olives", 3, olives=2)
    play(party)
    party.command(0, NameTable("Jeudi 🍷"))
    party.command(1, Say("Bis!"))
    party.command(2, Leave())
    party.command(0, ChooseGame(game))
    party.command(0, AddBot("easy"))
    if sets := party.table.game.card_sets:
        party.command(0, PutCards("own", sets.build(sets.rows(sets.built_in[STANDARD])[:-1], "en", "Own")))
        assert party.table.cards
    for _ in range(2):
        party.start()
        party.command(0, ToLobby(party.table.step))
    url = server.settings.database_url
    whole = whole_fold(url, party.code)
    rows = sql(url, f"SELECT seq, body FROM entries WHERE code = '{party.code}' ORDER BY seq")
    assert len(whole.new_checkpoints) == 3
    for made in whole.new_checkpoints:
        resumed = FoldedLog(party.code, checkpoint.decode(made.encode())[0], made.seq)
        list(resumed.reading(rows))
        assert resumed.table == whole.table


@pytest.mark.parametrize("damage", ["format = 'earlier'", "body = x'00'"])
def test_checkpoints_that_cannot_be_used_are_made_again_from_the_log(sqlite_url, damage):
    with Server(sqlite_url) as server:
        party = Party(server, "olives", olives=2)
        play(party, 2)
        before = party.table
        eventually(lambda: len(checkpoints(sqlite_url)) == 2)
        made = sql(sqlite_url, "SELECT * FROM checkpoints ORDER BY seq")
        server.stop()
        sql(sqlite_url, f"UPDATE checkpoints SET {damage}")
        server.start()
        assert party.table == before
        eventually(lambda: sql(sqlite_url, "SELECT * FROM checkpoints ORDER BY seq") == made)


def test_a_full_evening_ends_with_a_break_and_the_wins_start_afresh(server, monkeypatch):
    monkeypatch.setattr(log_length, "FOR_TALK_AND_NEW_GAMES", 6)
    party = Party(server, "olives", olives=2)
    for games in (2, 3):
        play(party, games)
        assert [member.wins for member in party.table.seated] == [0, games]
        assert refusal(party.post("start")) == (409, "log_full")
        server.clock.advance(history.BREAK / 1000)
    monkeypatch.setattr(log_length, "FOR_ALL_EVENINGS", 12)
    assert refusal(party.post("start")) == (409, "log_full")


def test_bots_that_come_and_go_do_not_use_up_the_members(server):
    party = Party(server, "olives")
    for level in ("easy", "hard", "normal"):
        table = party.command(0, AddBot(level))
        assert (table.seated[2].level, table.seated[2].removed) == (level, False)
        party.command(0, Remove(table.seats[2]))
    assert len(party.table.members) == 3


def test_the_history_has_standings_and_pages_of_dated_games(server, monkeypatch):
    monkeypatch.setattr(history_page, "PAGE_SIZE", 2)
    party = Party(server, "olives", olives=2)
    party.command(0, NameTable("<b>Jeudi</b>"))
    play(party, 2)
    party.start(first_seat=1).act(1, "take", olives=2)
    watch = party.table.watch

    page = server.http.get(f"/w/{watch}/history")
    assert party.code not in page.text
    assert "<b>Jeudi" not in page.text
    assert "1 Michał 2 3 0.7 2 Zoë 1 3 0.3" in text_of(page)
    assert re.search(r"3\. Olives \w+ \d+, 20\d\d 1st Zoë 1 2nd Michał 0", text_of(page))
    assert re.findall(rf'/r/{watch}/(\d)"', page.text) == ["3", "2"]
    older = server.http.get(f"/w/{watch}/history" + re.search(r'href="(\?until=\d+)', page.text)[1])
    assert re.findall(rf'/r/{watch}/(\d)"', older.text) == ["1"]
    assert "Newer games" in older.text
    assert "Older games" not in older.text


def test_a_practice_game_is_in_the_history_but_not_in_the_standings(server):
    party = Party(server, "olives", 1, olives=2)
    party.command(0, AddBot("easy"))
    with party.page(0) as page:
        page.do("start", first_seat=0)
    party.act(0, "take", olives=2)
    party.command(0, SameDeal())
    party.act(0, "take", olives=2)
    text = text_of(server.http.get(f"/t/{party.code}/history"))
    assert "1 Basile (bot) 1 1 1 2 Zoë 0 1 0" in text
    assert re.findall(r"(\d)\. Olives [^.]*?(Practice|1st)", text) == [("2", "Practice"), ("1", "1st")]


def test_only_the_host_names_the_table_and_may_take_the_name_away(server):
    party = Party(server)
    with party.page(0) as host, party.page(1) as guest:
        assert guest.do("name_table", name="Mine")[0] == "refused"
        assert "40 characters" in host.do("name_table", name="x" * 41)[1]
        assert host.do("name_table", name="  Les   jeudis ")[0] == "done"
        guest.until("Les jeudis")
        assert host.do("name_table", name="")[0] == "done"
    assert party.table.name == ""
