"""When the server itself is at fault, the page says so, and the log says it once."""

from dataclasses import replace

from engine import registry
from tests.olives.game import GAME as OLIVES
from tests.support.party import Party, refusal
from tests.support.server import Server, sql

TAKE = {"type": "take", "olives": 1}


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


def test_an_entry_that_cannot_be_read_is_told_to_open_and_new_pages(database_url, olives, caplog):
    with Server(database_url) as server:
        party, other = Party(server, "olives").start(), Party(server, "olives").start()
        with party.page(0) as mover, party.page(1) as waiting, party.socket() as program:
            sql(database_url, f"INSERT INTO entries VALUES ('{party.code}', 4, 0, 0, '[]')")
            assert "newer release" in mover.do("play", actions=[TAKE])[1]
            assert "newer release" in waiting.until('data-verdict="closed"')
            assert program.until(lambda frame: "error" in frame)["error"]["code"] == "unreadable_table"
        for _ in range(2):
            with party.page(1) as again:
                assert "newer release" in again.first
        other.act(0, "take", olives=1)
        assert errors(caplog) == [f"Entry 4 cannot be read, at table {party.code[:3]}…"]

        sql(database_url, f"DELETE FROM entries WHERE code = '{party.code}' AND seq = 4")
        party.act(0, "take", olives=1)


def test_a_drawing_that_fails_is_told_to_every_page_and_the_sender_is_answered(
    sqlite_url, monkeypatch, caplog
):
    def legal(view):
        assert view.turn == 0 or mended
        return OLIVES.legal(view)

    mended = False
    monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, legal=legal)])
    with Server(sqlite_url) as server:
        party = Party(server, "olives").start()
        with party.page(0) as mover, party.page(1) as waiting:
            assert mover.do("play", actions=[TAKE])[0] == "done"
            for page in (mover, waiting):
                assert "cannot show this table" in page.until('data-verdict="closed"')
        reloaded = server.http.get(f"/t/{party.code}", headers={"cookie": f"seat={party.tokens[1]}"})
        assert reloaded.status_code == 500 and "cannot show this table" in reloaded.text
        assert len(errors(caplog)) == 1

        mended = True
        with party.page(1) as again:
            assert "Take an olive or two" in again.first


def test_a_move_that_fails_in_the_engine_is_answered_and_changes_nothing(sqlite_url, monkeypatch, caplog):
    monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, apply=lambda *_: 1 / 0)])
    with Server(sqlite_url) as server:
        party = Party(server, "olives").start()
        with party.page(0) as page, party.socket(0) as program:
            assert page.do("play", actions=[TAKE])[0] == "refused"
            answer = program.ask({"id": "x", "step": page.step, "action": TAKE})
            assert answer["error"]["code"] == "server_fault"
            assert refusal(party.send(0, TAKE)) == (500, "server_fault")
            assert page.do("say", text="Still here")[0] == "done"
            assert party.get()["step"] == page.step
        assert len(errors(caplog)) == 1
