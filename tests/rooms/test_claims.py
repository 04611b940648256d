"""Claiming the seat of someone who is away."""

import pytest

from app.rooms.codes import key_of
from app.tables.commands.hosting import ChangeSettings
from app.tables.commands.seating import Unseat
from tests.support.absence import DONE, Devices, let_calls_lapse, present, words
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually
from tests.support.slow import DAY
from tests.support.sockets import PageSocket


def alone_with_a_bot(server):
    party = Party(server, players=1)
    party.post("bots", level="easy")
    return party.start()


def delete(party, token):
    return party.server.http.delete(f"/api/tables/{party.code}", headers={"authorization": f"Bearer {token}"})


def test_locked_seats_take_no_claim_and_a_host_by_absence_cannot_get_round_that(server):
    party = Party(server, players=3).start()
    party.command(0, ChangeSettings({"locked": True}))
    with Devices(party) as devices:
        heir, friend = devices.only(1, 2)
        devices.pass_hosting(1)
        assert "That’s me" not in devices.shown("window") + devices.shown("window", "sheets")
        assert "locked the seats" in devices.open("window").do("claim_seat", member=0)[1]
        assert "only they can unlock" in heir.do("set_house", rules={"locked": False})[1]
        assert "cannot remove them" in heir.do("remove", member=0)[1]
        assert heir.do("make_host", member=2) == friend.do("set_house", rules={"hints": True}) == DONE
        assert "only they can unlock" in friend.do("set_house", rules={"locked": False})[1]
        assert devices.open(0).do("set_house", rules={"locked": False}) == DONE


def test_a_claim_on_the_hosts_seat_needs_a_second_word_and_all_are_told_whose(server):
    with Devices(Party(server, players=3).start()) as devices:
        heir, friend = devices.only(1, 2)
        laptop, number = devices.claim("laptop", 0)
        devices.pass_hosting(1)
        for _ in range(2):
            assert heir.do("answer_claim", word=number, approve=True) == DONE
        assert devices.seat_of("laptop") is None
        assert "One more player must agree" in devices.shown("laptop")
        assert number not in devices.shown(1) and number in devices.shown(2)

        assert friend.do("answer_claim", word=number, approve=True) == DONE
        assert devices.seat_of("laptop") == 0
        told = "Michał and Léa let another device play as Zoë"
        assert told in words(heir.until("let another device"))
        with devices.party.page() as spectator:
            assert told in words(spectator.first)
        laptop.until("is the host again")


def test_the_second_word_is_not_enough_alone_and_is_needed_only_while_someone_is_seated(server):
    with Devices(Party(server, players=3).start()) as devices:
        heir, friend = devices.only(1, 2)
        devices.pass_hosting(1)
        _, number = devices.claim("first", 0)
        assert friend.do("answer_claim", word=number, approve=True) == DONE
        assert devices.seat_of("first") is None
        assert friend.do("answer_claim", word=number, approve=False) == DONE

        laptop, number = devices.claim("laptop", 0)
        assert heir.do("answer_claim", word=number, approve=True) == friend.do("leave") == DONE
        assert "Michał lets another device" in words(laptop.until("another device play"))


def test_an_heir_is_not_rid_of_the_second_word_by_removing_the_second_player(server):
    with Devices(Party(server, players=3).start()) as devices:
        heir, _ = devices.only(1, 2)
        devices.pass_hosting(1)
        _, number = devices.claim("window", 0)
        assert heir.do("remove", member=2) == heir.do("answer_claim", word=number, approve=True) == DONE
        assert devices.seat_of("window") is None and number in devices.shown(2)


def test_only_the_host_answers_a_claim_on_a_guests_seat(server):
    with Devices(Party(server, players=3).start()) as devices:
        _, guest = devices.only(0, 1)
        _, number = devices.claim("laptop", 2)
        assert number in devices.shown(0) and number not in devices.shown(1)
        assert guest.do("answer_claim", word=number, approve=True) == (
            "refused",
            "Only the host can do that.",
        )


def test_the_owner_takes_the_seat_and_the_hosting_back_whatever_the_claimant_did_with_them(own_server):
    party = Party(own_server, "millesime").start()
    party.command(0, ChangeSettings({"hide_code": True}))
    with Devices(party) as devices:
        [heir] = devices.only(1)
        devices.pass_hosting(1)
        window, number = devices.claim("window", 0)
        heir.do("answer_claim", word=number, approve=True)
        window.until("is the host again")
        assert window.do("make_host", member=1) == heir.do("remove", member=0) == DONE
        assert heir.do("set_house", rules={"locked": True}) == DONE
    own_server.restart()
    with (
        Devices(party) as devices,
        PageSocket(own_server, f"/s/{party.table.watch}", party.tokens[0]) as owner,
    ):
        window = devices.open("window")
        assert "Take it back" in owner.first
        assert owner.do("take_seat_back") == DONE
        assert (devices.seat_of(0), devices.seat_of("window"), party.table.host) == (0, None, 0)
        assert "Take it back" not in window.until("takes the seat back")
        assert window.do("take_seat_back") == ("refused", "This device has no seat to take back.")


def test_claim_upon_claim_does_not_make_the_table_forget_the_owner(server):
    party = Party(server).start()
    with Devices(party) as devices:
        [host] = devices.only(0)
        for attempt in range(12):
            page, number = devices.claim(f"window-{attempt}", 1)
            assert host.do("answer_claim", word=number, approve=True) == DONE
            page.socket.close()
            eventually(lambda: present(party) == {0})
        with PageSocket(server, f"/w/{party.table.watch}", party.tokens[1]) as watching:
            assert "Take it back" not in watching.first and watching.do("take_seat_back")[0] == "refused"
        assert devices.open(1).do("take_seat_back") == DONE
        assert devices.open("window-0").do("take_seat_back")[0] == "refused"


def test_a_guest_who_was_removed_cannot_come_back_by_an_earlier_device(server):
    with Devices(Party(server).start()) as devices:
        [host] = devices.only(0)
        host.do("answer_claim", word=devices.claim("laptop", 1)[1], approve=True)
        assert host.do("remove", member=1) == DONE
        assert devices.open(1).do("take_seat_back")[0] == "refused"


def test_a_program_takes_its_seat_back_with_one_call(server):
    party = Party(server).start()
    with Devices(party) as devices:
        [host] = devices.only(0)
        host.do("answer_claim", word=devices.claim("laptop", 1)[1], approve=True)
    assert refusal(party.post("start", 1)) == (401, "unknown_token")
    assert party.post("take-back", 1).json()["you"] == 1
    assert party.post("take-back", 1).json()["you"] == 1  # a repeat is harmless
    party.tokens[1] = "laptop"
    assert refusal(party.post("take-back", 1)) == (401, "unknown_token")


def test_with_nobody_to_ask_a_claim_succeeds_after_two_minutes_and_cannot_delete_that_day(own_server):
    party = alone_with_a_bot(own_server)
    with Devices(party) as devices:
        devices.only()
        devices.claim("laptop", 0)
        assert "two minutes" in devices.shown("laptop")
    own_server.clock.advance(60)
    own_server.restart()
    with Devices(party) as devices:
        laptop = devices.open("laptop")
        own_server.clock.advance(59)
        assert laptop.do("claim_seat", member=0) == DONE  # asking again does not restart the wait
        assert devices.seat_of("laptop") is None
        own_server.clock.advance(1)
        laptop.until("With nobody to ask")
        assert laptop.do("to_lobby") == DONE

        assert devices.open("accomplice").do("join", name="Ola") == laptop.do("make_host", member=2) == DONE
        own_server.clock.advance(DAY - 1)
        assert refusal(delete(party, "accomplice")) == (409, "deleting_too_soon")
        own_server.clock.advance(1)
        assert delete(party, "accomplice").status_code == 204


def test_the_owner_who_took_the_seat_back_may_delete_at_once(server):
    party = alone_with_a_bot(server)
    with Devices(party) as devices:
        devices.only()
        laptop, _ = devices.claim("laptop", 0)
        server.clock.advance(120)
        laptop.until("With nobody to ask")
        assert devices.open(0).do("take_seat_back") == DONE
    assert delete(party, party.tokens[0]).status_code == 204


def test_no_claim_succeeds_by_itself_while_another_person_has_a_seat(server):
    party = Party(server).start()
    with Devices(party) as devices:
        devices.only()
        laptop, number = devices.claim("laptop", 0)
        server.clock.advance(3600)
        laptop.sync()
        assert devices.seat_of("laptop") is None and number in devices.shown("laptop")


def test_someone_whom_a_bot_stands_in_for_is_nobody_to_ask(server):
    party = Party(server).start()
    with Devices(party) as devices:
        [host] = devices.only(0)
        assert host.do("stand_in", member=1) == DONE
        host.socket.close()
        eventually(lambda: not present(party))
        laptop, _ = devices.claim("laptop", 0)
        server.clock.advance(120)
        laptop.until("With nobody to ask")


def test_two_servers_grant_an_unanswered_claim_once(database_url):
    with Server(database_url) as one, Server(database_url, clock=one.clock) as two:
        party = alone_with_a_bot(one)
        with Devices(party) as here, Devices(party.through(two)) as there:
            watcher = here.open("watcher")
            let_calls_lapse(party, set())
            eventually(lambda: not present(there.party))  # the other server learns it a moment later
            laptop, _ = there.claim("laptop", 0)
            eventually(lambda: party.table.claims)
            one.clock.advance(120)
            assert watcher.until("With nobody to ask") and laptop.until("With nobody to ask")
            assert here.shown("watcher", "log").count("With nobody to ask") == 1


@pytest.mark.parametrize("freed", [False, True])
def test_in_the_lobby_the_same_name_on_a_new_device_leads_to_the_seat_and_its_wins(olives, server, freed):
    party = Party(server, "olives", 3).start()
    winner = party.play_until()["result"]["winners"][0]
    host = (winner + 1) % 3
    name = party.table.members[winner].name
    with Devices(party) as devices:
        if host != 0:
            with party.page(0) as page:
                page.do("make_host", member=host)
        pages = dict(zip({0, 1, 2} - {winner}, devices.only(*{0, 1, 2} - {winner}), strict=True))
        assert pages[host].do("to_lobby") == DONE
        if freed:
            party.command(host, Unseat(winner))
        offer = devices.shown("laptop", "board")
        assert f'id="claim-{winner}"' in offer and "That’s me" in offer
        if freed:  # else the table is full, and has no form
            assert "tap “That’s me”" in devices.open("laptop").do("join", name=name.upper())[1]
            assert "That’s me" not in party.post("seats", None, name=name).json()["error"]["message"]
        pages[host].do("answer_claim", word=devices.claim("laptop", winner)[1], approve=True)
        seated = party.table.seated[devices.seat_of("laptop")]
    assert (seated.name, seated.wins) == (name, 1)


def test_someone_whose_freed_seat_has_been_filled_comes_back_as_a_spectator(olives, server):
    party = Party(server, "olives", 3)
    party.command(0, Unseat(2))
    party.post("seats", None, name="Ola")
    with Devices(party) as devices:
        [host] = devices.only(0)
        host.do("answer_claim", word=devices.claim("laptop", 2)[1], approve=True)
    assert party.table.member_with(key_of(party.code, "laptop")).name == "Léa"
    assert [seat["name"] for seat in party.get()["seats"]] == ["Zoë", "Michał", "Ola"]


@pytest.mark.parametrize(
    ("ending", "to_claimant", "to_all"),
    [
        ("refusal", "Your request was refused.", "refuses the request"),
        ("return", "The seat’s owner is back.", "is back, so the request"),
        ("lock", "The host has locked the seats.", "has ended"),
        ("removal", "That request is no longer open.", "has ended"),
    ],
)
def test_a_claim_ends_with_a_word_to_both(server, ending, to_claimant, to_all):
    with Devices(Party(server).start()) as devices:
        [host] = devices.only(0)
        laptop, number = devices.claim("laptop", 1)
        {
            "refusal": lambda: host.do("answer_claim", word=number, approve=False),
            "return": lambda: devices.open(1),
            "lock": lambda: host.do("set_house", rules={"locked": True}),
            "removal": lambda: host.do("remove", member=1),
        }[ending]()
        laptop.until(to_claimant)
        host.sync()
        assert to_all in "".join(host.frames) and "Let them in" not in devices.shown(0)
        assert to_claimant in devices.shown("laptop")
        assert laptop.do("withdraw_claim") == DONE
        assert to_claimant not in devices.shown("laptop")


def test_a_claim_ends_when_it_is_cancelled_outdone_or_crowded_out(server):
    with Devices(Party(server).start()) as devices:
        [host] = devices.only(0)
        (_, _), (second, cancelled), (_, _), (_, right) = (devices.claim(device, 1) for device in "abcd")
        assert "no longer open" in devices.shown("a")
        assert second.do("withdraw_claim") == DONE
        assert cancelled not in devices.shown(0) + devices.shown("b")
        assert host.do("answer_claim", word=right, approve=True) == DONE
        assert "no longer open" in devices.shown("c") and "Let them in" not in devices.shown(0)


@pytest.mark.parametrize(
    "command", ["open_claim", "vouch", "grant_claim", "end_claim", "return_hosting", "add_reactions"]
)
def test_no_page_can_send_what_only_the_room_decides(server, command):
    with Party(server).page(0) as page:
        for fields in (
            {"key": "x"},
            {"member": 0},
            {"key": "x", "member": 0},
            {"key": "x", "outcome": "refused"},
            {"tallies": []},
        ):
            assert "could not be understood" in page.do(command, **fields)[1]
