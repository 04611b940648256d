"""Claiming the seat of someone who is away."""

import pytest

from app.rooms.codes import key_of
from app.tables.commands.hosting import ChangeSettings
from app.tables.commands.seating import Unseat
from tests.support.absence import DONE, Devices, words
from tests.support.party import Party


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
