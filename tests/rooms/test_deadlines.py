"""The pace of a table, and its deadlines over days."""

import pytest

from app.rooms.registry import IDLE
from app.tables import deadlines
from app.tables.commands.hosting import ChangeSettings, ChooseGame, Pause, Resume, Start, ToLobby
from app.tables.commands.playing import StandIn
from app.tables.refusal import Refusal
from tests.support.absence import DONE, Devices, let_calls_lapse
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually, sql
from tests.support.slow import DAY, HOUR, bid, notices, seconds_left
from tests.support.stored import times_stored


def miss(party, seat):
    """Lets the deadline fall, until a bot has made this seat's turn."""
    turn = deadlines.turn_id(party.table, seat)
    assert turn is not None
    party.server.clock.advance(seconds_left(party))
    eventually(lambda: party.table.turn != turn)


def pace_of(party):
    settings = party.get()["settings"]
    return settings["pace"], settings["turn_seconds"]


@pytest.mark.parametrize(
    ("game", "settings", "code"),
    [
        ("garcon", {"pace": "days"}, "live_only"),
        ("millesime", {"pace": "weeks"}, "malformed"),
        ("millesime", {"pace": "days", "turn_seconds": 14}, "malformed"),
        ("millesime", {"pace": "days", "turn_seconds": 14 * DAY + 1}, "malformed"),
        ("millesime", {"turn_seconds": "60"}, "malformed"),
        ("millesime", {"turn_seconds": True}, "malformed"),
        ("millesime", {"speed": "days"}, "malformed"),
    ],
)
def test_bad_settings_are_refused_and_leave_no_table(server, game, settings, code):
    before = sql(server.settings.database_url, "SELECT count(*) FROM codes")
    answer = server.http.post("/api/tables", json={"game": game, "name": "Zoë", "settings": settings})
    assert refusal(answer) == (422, code)
    assert sql(server.settings.database_url, "SELECT count(*) FROM codes") == before


@pytest.mark.parametrize("seconds", [0, 15, 14 * DAY])
def test_a_table_shows_the_settings_that_it_was_opened_with(slow, seconds):
    assert pace_of(slow(turn_seconds=seconds)) == ("days", seconds)


def test_a_deadline_covers_all_the_steps_of_a_turn_and_the_next_turn_gets_its_own(slow, server):
    party = slow("da-luigi", turn_seconds=DAY).start()
    turn = deadlines.turn_id(party.table, 0)
    server.clock.advance(5 * HOUR)
    party.act(0, "welcome")
    assert (seconds_left(party), deadlines.turn_id(party.table, 0)) == (19 * HOUR, turn)
    party.play_until(lambda table: table["waiting_for"] == [1])
    assert seconds_left(party) == DAY
    party.play_until(lambda table: table["waiting_for"] == [0])
    assert deadlines.turn_id(party.table, 0) not in (turn, None)


def test_neither_a_bid_nor_a_visit_to_a_deserted_table_restarts_the_deadline(slow, server):
    party = slow(turn_seconds=DAY).start()
    server.clock.advance(4 * HOUR)
    bid(party, 0)
    let_calls_lapse(party, set())
    with party.page(1) as page:
        assert "19\u00a0h left" in page.first and "data-kind" not in page.first
        server.clock.advance(19 * HOUR)
        page.socket.send('{"do": "ping", "id": "ping"}')
        page.until("59\u00a0min left")
    assert seconds_left(party) == HOUR - 61


def test_one_reminder_and_the_deadline_come_with_nobody_there_on_a_restarted_server(database_url):
    with Server(database_url) as server:
        party = Party(server, "da-luigi", settings={"pace": "days", "turn_seconds": DAY}).start()
        server.restart()
        server.clock.advance(18 * HOUR)
        eventually(lambda: times_stored(party, "remind"))
        # While its summary says that something is due, the sweeper keeps the room in use.
        summaries = server.site.rooms.services.store.summaries
        eventually(lambda: not server.call(summaries.due(server.clock.now())))
        server.clock.advance(IDLE / 1000 + 1)
        eventually(lambda: party.code not in server.site.rooms.loaded)
        assert not times_stored(party, "bot_play")
        server.clock.advance(6 * HOUR - IDLE / 1000 - 1)
        eventually(lambda: times_stored(party, "bot_play"))
        eventually(lambda: party.get()["waiting_for"] == [1])
        assert (times_stored(party, "remind"), notices(party).count("overdue")) == (1, 1)
        assert seconds_left(party) == DAY


def test_a_pause_holds_the_deadline(slow, server):
    party = slow(turn_seconds=DAY).start()
    server.clock.advance(HOUR)
    party.command(0, Pause())
    server.clock.advance(3 * DAY)
    assert deadlines.running_deadline(party.table) is None
    party.command(0, Resume())
    assert (seconds_left(party), party.get()["waiting_for"]) == (23 * HOUR, [0, 1, 2])


def after_three_misses(party):
    for _ in range(3):
        assert not party.table.members[0].stand_in
        miss(party, 0)
        if party.get()["waiting_for"] == [1] and not party.table.members[0].stand_in:
            party.play_until(lambda table: table["waiting_for"] == [0])
    assert party.table.members[0].stand_in and "missed_too_many" in notices(party)


def test_after_three_missed_turns_a_bot_keeps_the_seat_until_its_owner_visits(slow):
    party = slow("da-luigi", 2, turn_seconds=15).start()
    after_three_misses(party)
    with party.page(0):
        eventually(lambda: not party.table.members[0].stand_in)
    party.play_until(lambda table: table["waiting_for"] == [0])
    miss(party, 0)
    assert not party.table.members[0].stand_in


def test_a_page_left_open_is_no_return_but_offers_one(slow):
    party = slow("da-luigi", 2, turn_seconds=HOUR).start()
    with party.page(0) as page:
        after_three_misses(party)
        page.until("A bot is keeping your seat.")
        assert page.do("come_back") == DONE
    assert not party.table.members[0].stand_in


def test_a_move_of_ones_own_breaks_the_row_of_missed_turns(slow):
    party = slow("da-luigi", 2, turn_seconds=HOUR).start()
    for missed in (True, True, False, True):
        if missed:
            miss(party, 0)
        party.play_until(lambda table: table["waiting_for"] == [1])
        party.play_until(lambda table: table["waiting_for"] == [0])
    assert notices(party).count("overdue") == 3 and not party.table.members[0].stand_in


def test_a_game_that_everyone_has_abandoned_ends(slow, server):
    party = slow(players=2, turn_seconds=HOUR, rounds=6).start()
    eventually(lambda: party.table.status == "finished" or server.clock.advance(HOUR))
    assert notices(party).count("overdue") == 6 and deadlines.next_due(party.table) is None


def test_a_live_game_is_put_off_to_days_and_back(slow):
    party = slow()
    party.command(0, ChangeSettings({"pace": "live", "turn_seconds": 120}))
    party.start()
    with Devices(party) as devices:
        [host] = devices.only(0)
        bid(party, 1)
        party.command(0, Pause())
        party.command(0, StandIn(2))
        assert host.do("set_house", rules={"pace": "days"}) == DONE
        party.command(0, Resume())
        assert (pace_of(party), seconds_left(party)) == (("days", 3 * DAY), 3 * DAY)
        assert deadlines.awaited_people(party.table) == (0, 2)
        assert 'aria-checked="true"' in devices.shown(0, "over-days")
        assert host.do("set_house", rules={"pace": "live"}) == DONE
        assert (pace_of(party), party.get()["timer"]) == (("live", 0), None)
        assert "is away" in devices.shown(0)


def test_the_next_game_keeps_the_pace_unless_it_is_live_only(slow):
    party = slow(turn_seconds=DAY).start()
    party.command(0, ToLobby(party.table.step))
    party.command(0, Start())
    assert seconds_left(party) == DAY
    party.command(0, ToLobby(party.table.step))
    party.command(0, ChooseGame("garcon"))
    assert pace_of(party) == ("live", 0) and notices(party)[-1] == "live"
    assert "so it is live only" in Devices(party).shown(1, "options")
    with pytest.raises(Refusal, match="live_only"):
        party.command(0, ChangeSettings({"pace": "days"}))


def test_keep_days_spares_only_a_table_whose_deadline_runs(database_url):
    with Server(database_url, keep_days=2) as server:
        running, paused, without, lobby = (
            Party(server, "millesime", settings={"pace": "days", "turn_seconds": seconds})
            for seconds in (7 * DAY, 7 * DAY, 0, 7 * DAY)
        )
        for party in (running, paused, without):
            party.start()
        paused.command(0, Pause())
        with_deadline = "SELECT code FROM summaries WHERE deadline IS NOT NULL"
        eventually(lambda: sql(database_url, with_deadline) == [(running.code,)])
        server.stop()
        sql(database_url, f"UPDATE entries SET stored_at = stored_at - {3 * DAY * 1000}")
        server.start()
        assert sql(database_url, "SELECT code FROM tables") == [(running.code,)]
        assert server.http.get(f"/api/tables/{lobby.code}").status_code == 404


def test_a_restart_costs_a_slow_table_no_time_and_is_not_announced(sqlite_url):
    with Server(sqlite_url, clock=False) as server:
        party = Party(server, "millesime", settings={"pace": "days", "turn_seconds": HOUR}).start()
        eventually(lambda: seconds_left(party) < HOUR - 1)  # the clock's row has seen the game begin
        server.stop()
        sql(sqlite_url, f"UPDATE clock SET wall = wall - {DAY * 1000}")
        server.start()
        with party.page(0) as page:
            assert "The server was away" not in page.first and seconds_left(party) > HOUR / 2
