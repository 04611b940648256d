"""Beyond a limit comes a quick, clear refusal, and other tables do not notice."""

from contextlib import ExitStack

import pytest

from app.tables import log_length
from app.web.http import limits
from tests.support.party import Party, refusal
from tests.support.server import Server


@pytest.fixture
def limited(sqlite_url, olives):
    """A server with its limits on, and their time standing still."""
    with Server(sqlite_url, rate_limits=True) as server:
        object.__setattr__(server.site, "limits", limits.Limits(True, lambda: server.clock.now() / 1000))
        yield server


def sent_from(address):
    """As the trusted proxy on loopback would say."""
    return {"x-forwarded-for": address}


def test_a_member_who_floods_is_slowed_and_nobody_else(limited):
    party = Party(limited, "olives").start()
    with party.socket(0) as flood:
        codes = [flood.ask("{}")["error"]["code"] for _ in range(320)]
        assert codes[280] == "malformed" and codes[-1] == "too_fast"
        answer = party.send(0, {"type": "take", "olives": 1})
        assert (refusal(answer), answer.headers["retry-after"]) == ((429, "too_fast"), "2")
        assert party.get(1)["you"] == 1
        limited.clock.advance(1)
        party.act(0, "take", olives=1)


def test_chat_has_a_slower_pace_of_its_own(limited):
    with Party(limited).page(0) as page:
        assert [page.do("say", text="!")[0] for _ in range(11)] == ["done"] * 10 + ["refused"]
        assert page.do("start")[0] == "done"


def test_a_school_behind_one_address_can_open_its_tables_but_not_without_end(limited):
    def open_table(address):
        return limited.http.post(
            "/api/tables", json={"game": "olives", "name": "Ola"}, headers=sent_from(address)
        )

    assert {open_table(f"2001:db8::{pupil:x}").status_code for pupil in range(200)} == {201}
    assert refusal(open_table("2001:db8::ffff")) == (429, "too_many_tables")
    assert open_table("2001:db8:1::1").status_code == 201


def test_guessing_codes_is_stopped_and_members_still_get_in(limited):
    party, guesser = Party(limited), sent_from("192.0.2.1")
    statuses = [limited.http.get("/api/tables/22222222", headers=guesser).status_code for _ in range(61)]
    assert statuses == [404] * 60 + [429]
    path = f"/api/tables/{party.code}"
    assert refusal(limited.http.get(path, headers=guesser)) == (429, "too_many_guesses")
    assert limited.http.get(path, headers=guesser | party.headers(0)).status_code == 200
    assert limited.http.get(path).status_code == 200


@pytest.mark.parametrize(
    ("limit", "seat", "code"),
    [
        ("SOCKETS_PER_ADDRESS", None, "too_many_sockets"),
        ("SOCKETS_PER_MEMBER", 0, "too_many_sockets"),
        ("WATCHERS_PER_TABLE", None, "too_many_watchers"),
    ],
)
def test_sockets_are_counted(limited, monkeypatch, limit, seat, code):
    monkeypatch.setattr(limits, limit, 3)
    party = Party(limited)
    with ExitStack() as stack:
        sockets = [stack.enter_context(party.socket(seat)) for _ in range(4)]
        assert [socket.first.get("error", {}).get("code") for socket in sockets] == [None, None, None, code]
        if limit != "SOCKETS_PER_ADDRESS":
            assert stack.enter_context(party.socket(1)).first["you"] == 1


def test_a_long_log_stops_chat_first_so_that_the_game_can_end(olives, server, monkeypatch):
    party = Party(server, "olives").start()
    monkeypatch.setattr(log_length, "FOR_SPECTATORS", 3)
    monkeypatch.setattr(log_length, "FOR_TALK_AND_NEW_GAMES", 4)
    with party.page(0) as page, party.page() as spectator:
        assert "very long evening" in spectator.do("join", name="Fan", sit=False)[1]
        assert page.do("say", text="Last words")[0] == page.do("pause")[0] == page.do("resume")[0] == "done"
        assert "very long evening" in page.do("say", text="Hello")[1]
    assert party.play_until()["status"] == "finished"
    assert refusal(party.post("start")) == (409, "log_full")


def test_a_noisy_gallery_is_slowed_and_the_players_still_talk(limited):
    party = Party(limited)
    with ExitStack() as stack:
        fans = [stack.enter_context(party.page()) for _ in range(4)]
        for number, fan in enumerate(fans):
            fan.do("join", name=f"Fan {number}", sit=False)
        verdicts = [fan.do("say", text="Ha")[0] for fan in fans for _ in range(8)]
        assert verdicts == ["done"] * 30 + ["refused"] * 2
        assert stack.enter_context(party.page(0)).do("say", text="Quiet, please")[0] == "done"
