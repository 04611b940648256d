"""Over days nobody is away, until they have been silent for two weeks."""

import pytest

from tests.support.absence import DONE, Devices, words
from tests.support.party import Party
from tests.support.server import Server, eventually
from tests.support.slow import DAY, bid
from tests.support.sockets import PageSocket

NOT_AWAY = ("refused", "That player is not away.")


@pytest.mark.parametrize("started", [False, True])
def test_someone_who_is_not_connected_keeps_their_seat_and_the_hosting(slow, server, started):
    party = slow().start() if started else slow()
    with Devices(party) as devices:
        [guest] = devices.only(1)
        server.clock.advance(13 * DAY)
        stranger = devices.open("stranger")
        assert stranger.do("claim_seat", member=0) == NOT_AWAY
        assert "That’s me" not in stranger.do("join", name="Zoë", sit=False)[1]
        if started:
            assert guest.do("stand_in", member=0) == NOT_AWAY
        for who in (1, "stranger"):
            shown = words("".join(devices.shown(who, id) for id in ("banners", "board", "people")))
            assert not [text for text in ("away", "stand in", "That’s me") if text in shown]
    assert party.table.host == 0


def test_a_claim_lapses_when_the_game_is_put_off(slow):
    party = slow()
    with Devices(party) as devices:
        [host] = devices.only(0)
        host.do("set_house", rules={"pace": "live"})
        devices.claim("stranger", 1)
        host.do("set_house", rules={"pace": "days"})
        eventually(lambda: not party.table.claims)
        assert devices.seat_of(1) == 1


def test_two_weeks_of_silence_pass_the_hosting_on_and_allow_a_stand_in_until_the_return(sqlite_url):
    with Server(sqlite_url) as server:
        party = Party(server, "millesime", 3, settings={"pace": "days"}).start()
        server.clock.advance(10 * DAY)
        bid(party, 1)
        with party.page(2):  # a look is a sign of life too
            eventually(lambda: party.table.heard[2] == server.clock.now())
        server.restart()
        server.clock.advance(4 * DAY)
        eventually(lambda: party.table.host == 1)
        with Devices(party) as devices:
            heir = devices.open(1)
            assert "has not been here for two weeks." in devices.shown(1, "missed-0")
            assert heir.do("stand_in", member=2) == NOT_AWAY
            assert heir.do("stand_in", member=0) == DONE
            eventually(lambda: party.get()["waiting_for"] == [2] or server.clock.advance(1))
            devices.open(0)
            eventually(lambda: party.table.host == 0 and not party.table.members[0].stand_in)
            assert heir.do("stand_in", member=0) == NOT_AWAY


def test_when_all_have_been_silent_the_first_to_return_can_start_the_game(slow, server):
    party = slow()
    server.clock.advance(30 * DAY)
    eventually(lambda: len(party.table.silent) == 3)
    assert party.table.host == 0
    with party.page(2) as page:
        page.until('id="start"')
        assert page.do("start") == DONE


def test_a_hidden_tab_is_a_sign_of_life_only_once_it_is_looked_at(slow, server):
    party = slow()
    server.clock.advance(13 * DAY)
    with PageSocket(server, f"/t/{party.code}?hidden", party.tokens[1]) as page:
        server.clock.advance(DAY)
        eventually(lambda: 1 in party.table.silent)
        page.socket.send('{"do": "ping", "id": "ping", "hidden": false}')
        eventually(lambda: 1 not in party.table.silent)
