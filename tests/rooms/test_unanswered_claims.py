"""Claiming a seat at a table where nobody is left to ask."""

from tests.support.absence import DONE, Devices, let_calls_lapse, present
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually
from tests.support.slow import DAY


def alone_with_a_bot(server):
    party = Party(server, players=1)
    party.post("bots", level="easy")
    return party.start()


def delete(party, token):
    return party.server.http.delete(f"/api/tables/{party.code}", headers={"authorization": f"Bearer {token}"})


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
