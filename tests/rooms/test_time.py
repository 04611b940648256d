"""The hourglass is the server's."""

import pytest

from app.rooms.registry import IDLE
from app.tables.commands.hosting import Pause, Resume
from tests.support.clock import ManualClock
from tests.support.party import Party, in_recital, refusal
from tests.support.server import Server, eventually, sql
from tests.support.stored import times_stored


def left(party):
    return party.get()["timer"]["remaining_ms"]


def test_the_reading_time_holds_the_next_player_back(server):
    party = Party(server).start()
    assert party.act(0, "order")["timer"] == {"remaining_ms": 2000}
    assert party.send(1, {"type": "order"}).status_code == 409
    server.clock.advance(2)
    eventually(lambda: party.get()["waiting_for"] == [1])


def test_a_name_does_not_turn_the_hourglass(server):
    party, challenger, _ = in_recital(server, players=2)
    server.clock.advance(15)
    party.act(1 - challenger, "name", text="nothing at all")
    assert left(party) == 25_000


@pytest.mark.parametrize(("seconds", "in_time"), [(39.999, True), (40, False)])
def test_the_last_name_and_the_last_grain_have_one_outcome(own_server, seconds, in_time):
    party, challenger, [card] = in_recital(own_server, players=2, cards=1, naming="pictures")
    step = party.get()["step"]
    with party.socket(challenger) as holder, party.socket() as spectator:
        own_server.clock.advance(seconds)
        answer = party.send(1 - challenger, {"type": "pick", "item": card}, step=step)
        own_server.clock.advance(1)
        seen = [
            socket.until(lambda table: table["step"] > step)["view"]["recap"]
            for socket in (holder, spectator)
        ]
    assert answer.status_code == (200 if in_time else 409)
    assert seen[0] == seen[1]
    assert seen[0]["got"] == [{"item": card, "seat": challenger if in_time else 1 - challenger}]
    assert party.get()["step"] == step + 1


def test_a_recital_ends_on_time_with_every_browser_closed(own_server):
    party, _, _ = in_recital(own_server, hourglass_seconds=120)
    room = own_server.site.rooms.loaded[party.code]
    own_server.clock.advance(119)
    assert party.get()["view"]["phase"] == "challenge"
    own_server.clock.advance(1)
    eventually(lambda: room.table.match.state.phase == "deal")


def test_loading_a_room_ends_the_hourglass_that_ran_out_meanwhile(own_server):
    party, _, _ = in_recital(own_server)
    own_server.stop()
    own_server.clock.advance(41)
    own_server.start()
    assert party.get()["view"]["phase"] == "deal"


def test_a_minute_of_downtime_costs_nobody_time_and_the_page_says_why(database_url):
    with Server(database_url, clock=False) as server:
        party, challenger, _ = in_recital(server, hourglass_seconds=25)
        eventually(lambda: left(party) < 24_000)  # the clock's row has seen the recital begin
        with party.page(challenger) as page:
            assert 'id="interrupted"' not in page.first
        before = left(party)
        server.stop()
        sql(database_url, "UPDATE clock SET wall = wall - 60000")
        server.start()
        assert party.get()["view"]["phase"] == "challenge"
        assert abs(left(party) - before) < 5000
        with party.page(challenger) as page:
            assert "The server was away for a moment" in page.first


def test_a_pause_freezes_the_hourglass_and_stops_all_moves(server):
    party, challenger, _ = in_recital(server, players=2)
    server.clock.advance(10)
    with party.page() as spectator:
        party.command(0, Pause())
        assert 'data-left="30000" data-still' in spectator.until("Paused.")
    server.clock.advance(100)
    assert (left(party), party.get(1 - challenger)["legal"]) == (30_000, [])
    assert refusal(party.send(1 - challenger, {"type": "give_up"})) == (409, "paused")
    party.command(0, Resume())
    server.clock.advance(29)
    assert left(party) == 1000
    server.clock.advance(1)
    eventually(lambda: party.get()["view"]["phase"] == "deal")


def test_an_idle_room_leaves_memory_and_comes_back_whole(server):
    party, watched = Party(server).start(), Party(server)
    before = party.get()
    with watched.page():
        server.clock.advance(IDLE / 1000 + 1)
        eventually(lambda: party.code not in server.site.rooms.loaded)
        assert watched.code in server.site.rooms.loaded
    assert party.get() == before


class GuessingClock(ManualClock):
    """Its guess of the time is ahead, as a server's is that has yet to learn of an outage."""

    ahead = asked = 0

    async def sure_now(self):
        self.asked += 1
        return self.now() - self.ahead


@pytest.mark.parametrize("tag", ["time_up", "bot_play"])
def test_no_timer_runs_out_on_a_guess_that_an_outage_takes_back(sqlite_url, tag):
    with Server(sqlite_url, clock=GuessingClock()) as server:
        if tag == "time_up":
            party, _, _ = in_recital(server)
        else:
            party = Party(server, "da-luigi", settings={"turn_seconds": 30}).start()
        clock, before, seconds = server.clock, times_stored(party, tag), left(party) / 1000
        clock.ahead, clock.asked = 500, 0
        clock.advance(seconds)
        eventually(lambda: clock.asked > 1)  # it has tried, and tries again
        assert times_stored(party, tag) == before
        clock.advance(0.5)
        eventually(lambda: times_stored(party, tag) > before)
