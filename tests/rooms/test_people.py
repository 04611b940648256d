"""Who has which seat, on which device, and from one game to the next."""

import re

from app.tables.commands.hosting import ChangeSettings
from app.tables.commands.seating import Leave
from tests.support.absence import DONE, let_calls_lapse, present
from tests.support.party import Party, refusal
from tests.support.server import eventually
from tests.support.sockets import PageSocket


def names(party):
    return [seat["name"] for seat in party.get()["seats"]]


def test_a_full_locked_or_running_table_has_no_seat_but_may_be_watched(server):
    full, locked, running = Party(server, players=5), Party(server), Party(server).start()
    locked.command(0, ChangeSettings({"locked": True}))
    for party, code in ((full, "table_full"), (locked, "seats_locked"), (running, "game_running")):
        assert refusal(party.post("seats", None, name="Late")) == (409, code)
        with party.page() as page:
            assert 'id="join"' not in page.first
            assert page.do("join", name="Late", sit=False) == DONE


def test_two_tabs_are_one_seat_and_closing_one_leaves_the_player_present(server):
    party = Party(server)
    with party.page(0) as host, party.page(1) as kept:
        with party.page(1) as closed:
            let_calls_lapse(party, {0, 1})
            host.do("say", text="Bonsoir")
            assert kept.until("Bonsoir") and closed.until("Bonsoir")
        with party.page():  # counted together with the closing
            host.until("1 person is watching")
        assert present(party) == {0, 1}
        assert names(party) == ["Zoë", "Michał"]
    eventually(lambda: present(party) == set())


def test_the_host_lets_a_new_device_take_an_absent_players_seat(server):
    party = Party(server).start()
    with (
        party.page(0) as host,
        party.page() as stranger,
        PageSocket(server, f"/t/{party.code}", "laptop") as laptop,
    ):
        assert laptop.do("claim_seat", member=1) == ("refused", "That player is not away.")
        let_calls_lapse(party, {0})
        for device in (stranger, laptop):
            assert device.do("claim_seat", member=1) == DONE
        wrong, right = (re.search(r"number: <b>(\d+)", device.frames[-1])[1] for device in (stranger, laptop))
        assert stranger.do("answer_claim", word=wrong, approve=True)[0] == "refused"
        assert host.do("answer_claim", word=wrong, approve=False) == DONE
        assert host.do("answer_claim", word=right, approve=True) == DONE
        assert stranger.do("leave")[0] == "refused"
    assert refusal(party.post("start", 1)) == (401, "unknown_token")
    party.tokens[1] = "laptop"
    assert party.get(1)["you"] == 1


def test_a_private_link_moves_a_seat_once(server):
    party = Party(server).start()
    assert (
        server.http.post(f"/t/{party.code}/handover", headers={"cookie": "seat=stranger"}).status_code == 403
    )
    offer = server.http.post(f"/t/{party.code}/handover", headers={"cookie": f"seat={party.tokens[1]}"})
    link = re.search(r'data-share="([^"]+)"', offer.text)[1]
    assert "Michał" in server.http.get(link).text  # looking does not use it up
    assert server.http.post(link, headers={"cookie": "seat=laptop"}).headers["location"] == f"/t/{party.code}"
    assert server.http.post(link, headers={"cookie": "seat=thief"}).status_code == 404
    party.tokens[1] = "laptop"
    assert party.get(1)["you"] == 1


def test_a_host_without_a_seat_who_takes_one_by_its_link_goes_on_hosting(server):
    party = Party(server, players=1)
    party.command(0, Leave())
    party.tokens += [party.post("seats", None, name=name).json()["token"] for name in ("Michał", "Léa")]
    assert party.get(0)["you"] is None and party.table.host == 0
    offer = server.http.post(f"/t/{party.code}/handover", headers={"cookie": f"seat={party.tokens[2]}"})
    link = re.search(r'data-share="([^"]+)"', offer.text)[1]
    assert server.http.post(link, headers={"cookie": f"seat={party.tokens[0]}"}).status_code == 303
    assert party.get(0)["you"] == 1
    party.start()


def test_hosting_passes_on_when_the_host_is_gone_for_a_while(server):
    party = Party(server, players=3)
    with party.page(2) as lea:
        let_calls_lapse(party, {2})
        server.clock.advance(29)
        assert lea.do("start")[0] == "refused"
        server.clock.advance(1)
        lea.until("is now the host")
        assert lea.do("start") == DONE


def test_a_host_who_leaves_hands_over_and_a_bot_plays_on_until_they_sit_again(server):
    party = Party(server, "da-luigi").start()
    with party.page(0) as zoe:
        assert zoe.do("leave") == DONE
        assert (party.table.host, party.get(0)["you"], names(party)) == (1, None, ["Zoë", "Michał"])
        eventually(lambda: server.clock.advance(1) or party.table.played[0])
        assert zoe.do("sit") == DONE
    assert party.get(0)["you"] == 0


def test_the_host_reorders_seats_and_a_token_follows_its_member(server):
    party = Party(server, players=3)
    with party.page(0) as host:
        assert host.do("set_first", member=2) == host.do("reseat", member=2, seat=0) == DONE
        assert host.do("unseat", member=1) == host.do("rename", name="Zoé") == host.do("start") == DONE
    assert names(party) == ["Léa", "Zoé"]
    assert [party.get(member)["you"] for member in range(3)] == [1, None, 0]
    assert party.get()["waiting_for"] == [0]


def test_a_rematch_or_another_game_carries_everyone_along_and_keeps_the_tally(olives, own_server):
    party = Party(own_server, "olives").start()
    with party.page(0) as host, party.page(1) as guest, party.page() as spectator:
        first = party.play_until()
        assert guest.do("ready") == DONE
        assert "Michał" in host.until("Ready:")
        assert host.do("start") == DONE
        assert host.do("to_lobby", step=first["step"]) == ("refused", "Too late: the game has moved on.")
        second = party.play_until()
        assert second["step"] > first["step"]
        assert spectator.do("join", name="Ola") == DONE
        assert party.get()["result"] == second["result"]
        assert host.do("choose_game", game="millesime") == host.do("start") == DONE
        assert "Millésime" in guest.sync() and "Millésime" in spectator.sync()
    assert names(party) == ["Zoë", "Michał", "Ola"]
    winners = first["result"]["winners"] + second["result"]["winners"]
    assert [member.wins for member in party.table.seated] == [winners.count(seat) for seat in range(3)]


def test_a_seat_given_up_after_a_game_is_free_for_the_next(olives, server):
    party = Party(server, "olives", 3).start()
    party.play_until()
    with party.page(1) as page:
        page.do("leave")
    assert party.post("seats", None, name="Ola").json()["seat"] == 2
    assert names(party) == ["Zoë", "Léa", "Ola"]


def test_a_game_with_fewer_seats_waits_until_someone_gives_way(server):
    party = Party(server, players=5)
    with party.page(0) as host:
        host.do("choose_game", game="da-luigi")
        assert refusal(party.post("start")) == (409, "too_many_players")
        assert host.do("unseat", member=4) == host.do("start") == DONE


def test_with_the_code_hidden_a_player_who_left_can_still_come_back(server):
    party = Party(server).start()
    for command in ("leave", "sit"):
        with PageSocket(server, f"/s/{party.table.watch}", party.tokens[1]) as page:
            assert page.do(command) == DONE


def test_a_players_own_watch_only_window_does_not_make_them_present(server):
    party = Party(server)
    with party.page(0), PageSocket(server, f"/w/{party.table.watch}", party.tokens[1]):
        let_calls_lapse(party, {0})
        assert eventually(lambda: server.site.rooms.loaded[party.code].snapshot.watchers) == 1
