"""Hosting that passes by absence, and what a host's choices do to the others."""

import pytest

from app.tables.commands.hosting import ChangeSettings, ChooseGame
from app.tables.commands.seating import Leave, Unseat
from tests.support.absence import DONE, Devices, present, words
from tests.support.party import Party, refusal
from tests.support.server import eventually
from tests.support.sockets import PageSocket


def test_hosting_returns_with_the_host_through_any_number_of_heirs_and_a_restart(own_server):
    party = Party(own_server, players=3)
    with Devices(party) as devices:
        first, _ = devices.only(1, 2)
        devices.pass_hosting(1)
        first.socket.close()
        eventually(lambda: present(party) == {2})
        devices.pass_hosting(2)
    own_server.restart()
    with Devices(party) as devices:
        first = devices.open(1)
        eventually(lambda: party.table.host == 1)
        devices.open(0)
        eventually(lambda: party.table.host == 0)
        assert "Zoë is back, and is the host again" in words(first.sync())
        assert first.do("start") == ("refused", "Only the host can do that.")


def test_a_program_that_was_away_is_host_again_with_its_first_call(server):
    party = Party(server)
    with Devices(party) as devices:
        devices.only(1)
        devices.pass_hosting(1)
        party.start()


def test_hosting_that_was_handed_over_stays(server):
    party = Party(server)
    with Devices(party) as devices:
        [heir] = devices.only(1)
        devices.pass_hosting(1)
        assert devices.open(0).do("make_host", member=1) == DONE
        heir.sync()
    assert refusal(party.post("start")) == (403, "host_only")


def test_a_host_by_absence_may_open_a_lock_of_their_own(server):
    with Devices(Party(server)) as devices:
        [heir] = devices.only(1)
        devices.pass_hosting(1)
        assert (
            heir.do("set_house", rules={"locked": True})
            == heir.do("set_house", rules={"locked": False})
            == DONE
        )


def test_hosting_returns_to_a_host_whose_seat_was_freed_but_not_to_their_watch_only_window(server):
    party = Party(server)
    with Devices(party) as devices:
        [heir] = devices.only(1)
        devices.pass_hosting(1)
        party.command(1, Unseat(0))
        with PageSocket(server, f"/w/{party.table.watch}", party.tokens[0]):
            heir.until("1 person is watching")
            assert present(party) == {1}
        devices.open(0)
        heir.until("is the host again")


def test_a_result_stays_for_everyone_while_visitors_come_and_go_at_a_table_that_was_full(olives, server):
    party = Party(server, "olives", 3).start()
    result = party.play_until()["result"]
    party.command(1, Leave())
    with Devices(party) as devices:
        for name in ("Ola", "Jonas", "Ines"):
            visitor = devices.open(name)
            assert visitor.do("join", name=name) == visitor.do("leave") == DONE
        assert visitor.do("sit") == DONE
        assert "Every seat is taken" in devices.open("late").do("join", name="Late")[1]
        assert all('id="winner"' in devices.shown(who, "board") for who in (0, 1, 2, "Ines", "late"))
    table = party.get()
    assert table["result"] == result and len(table["seats"]) == 4
    assert [seat["name"] for seat in party.start().get()["seats"]] == ["Zoë", "Léa", "Ines"]


@pytest.mark.parametrize(
    ("players", "locked", "told"),
    [
        (2, False, "You are watching, and can sit down after this game."),
        (5, False, "You are watching. Every seat is taken."),
        (2, True, "You are watching. The seats are locked."),
    ],
)
def test_a_friend_who_comes_in_mid_game_is_told_what_to_expect(server, players, locked, told):
    party = Party(server, players=players).start()
    party.command(0, ChangeSettings({"locked": locked}))
    assert told in Devices(party).shown("friend")
    assert "You are watching" not in Devices(party).shown(1)
    for path in (f"/w/{party.table.watch}", f"/t/{party.code}/tv"):
        assert "You are watching" not in server.http.get(path).text


def test_each_games_options_are_kept_across_a_change_of_game_and_a_restart(own_server):
    party = Party(own_server, reading_seconds=0)
    chosen = party.get()["options"]
    party.command(0, ChooseGame("da-luigi", options={"edition": "full"}))
    party.command(0, ChooseGame("millesime"))
    own_server.restart()
    assert party.command(0, ChooseGame("garcon")).options == chosen
    assert party.command(0, ChooseGame("da-luigi")).options["edition"] == "full"


@pytest.mark.parametrize("bot", [False, True])
def test_a_game_with_fewer_seats_says_who_must_stand_up(server, bot):
    party = Party(server, players=3)
    party.post("bots", level="easy") if bot else party.post("seats", None, name="Jonas")
    party.post("seats", None, name="Ola")
    party.command(0, ChooseGame("da-luigi"))
    name, member = ("Basile", 3) if bot else ("Ola", 4)
    with party.page(0) as host, party.page(1) as guest:
        for page in (host, guest):
            assert f"{name} must stand up" in words(page.first) and "5 of 4" not in page.first
        assert f'id="make-room-{member}"' in host.first and "make-room" not in guest.first
        assert host.do("remove" if bot else "unseat", member=member) == host.do("start") == DONE
