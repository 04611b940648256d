"""What a room does by itself is tried again when it fails, and the log is not flooded."""

import logging
from dataclasses import replace

from app.rooms.sparse_log import SparseLog
from engine import registry
from tests.olives.game import GAME as OLIVES
from tests.support.party import Party, in_recital
from tests.support.server import Server, eventually


class Flaky:
    """A function of the rules that raises while `broken`, and notes the play time of each failure."""

    def __init__(self, function, clock):
        self.function, self.clock = function, clock
        self.broken, self.failures = False, []

    def __call__(self, *arguments):
        if self.broken:
            self.failures.append(self.clock.now())
            raise ZeroDivisionError
        return self.function(*arguments)


def test_an_hourglass_that_fails_to_end_is_tried_ever_more_slowly_and_logged_once(
    sqlite_url, monkeypatch, caplog
):
    with Server(sqlite_url) as server:
        garcon = registry.games()["garcon"]
        time_up = Flaky(garcon.time_up, server.clock)
        monkeypatch.setattr(registry, "VERSIONS", [replace(garcon, time_up=time_up)])
        party, _, _ = in_recital(server)
        with party.socket() as socket:
            time_up.broken = True
            for tries, wait in enumerate([40, 0.5, 1, 2, 4, 8, 16, 30, 30], start=1):
                server.clock.advance(wait - 0.1)
                assert party.get()["view"]["phase"] == "challenge"
                assert len(time_up.failures) == tries - 1
                server.clock.advance(0.1)
                eventually(lambda tries=tries: len(time_up.failures) == tries)
            time_up.broken = False
            server.clock.advance(30)
            socket.until(lambda table: table["view"]["phase"] == "deal")
    [logged] = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert logged.exc_info[0] is ZeroDivisionError


def test_a_bots_move_that_fails_outside_the_bot_is_tried_again(sqlite_url, monkeypatch):
    with Server(sqlite_url) as server:
        apply = Flaky(OLIVES.apply, server.clock)
        monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, apply=apply)])
        party = Party(server, "olives", 1, olives=500)
        party.post("bots", level="normal")
        apply.broken = True
        with party.start(first_seat=1).socket(0) as socket:
            server.clock.advance(1)
            eventually(lambda: len(apply.failures) == 2)  # trying out the plan, and then the move itself
            apply.broken = False
            server.clock.advance(0.5)
            socket.until(lambda table: table["waiting_for"] == [0])


def test_a_line_is_logged_once_a_minute_with_how_often_it_was_left_out(caplog):
    seconds = iter([0, 1, 2, 59, 60, 61, 200])
    log = SparseLog(logging.getLogger("test"), lambda: next(seconds))
    for line in ["Late", "Late", "Lost", "Late", "Late", "Lost", "Late"]:
        log.warning(line)
    assert caplog.messages == ["Late", "Lost", "Late (and 2 times since this was last logged)", "Late"]
