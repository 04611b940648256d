"""Whoever lost their seat to a claim can take it back."""

from app.tables.commands.hosting import ChangeSettings
from tests.support.absence import DONE, Devices, present
from tests.support.party import Party, refusal
from tests.support.server import eventually
from tests.support.sockets import PageSocket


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
