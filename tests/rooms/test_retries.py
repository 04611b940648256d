"""What a room does by itself is tried again when it fails, and the log is not flooded."""

import logging
from dataclasses import replace

import pytest

from app.rooms.sparse_log import SparseLog
from engine import registry
from tests.olives.game import GAME as OLIVES
from tests.support.clock import ManualClock
from tests.support.party import Party, in_recital
from tests.support.server import Server, eventually


class NotingClock(ManualClock):
    awaited = frozenset()  # every moment that something has waited for

    async def until(self, moment):
        self.awaited |= {moment}
        await super().until(moment)


def never(*_):
    return False


class Flaky:
    """A function of the rules that raises when `broken` holds of its arguments."""

    def __init__(self, function):
        self.function, self.broken, self.failures = function, never, 0

    def __call__(self, *arguments):
        if self.broken(*arguments):
            self.failures += 1
            raise ZeroDivisionError
        return self.function(*arguments)


def test_an_hourglass_that_fails_to_end_is_tried_ever_more_slowly_and_logged_once(
    sqlite_url, monkeypatch, caplog
):
    with Server(sqlite_url, clock=NotingClock()) as server:
        garcon = registry.games()["garcon"]
        time_up = Flaky(garcon.time_up)
        monkeypatch.setattr(registry, "VERSIONS", [replace(garcon, time_up=time_up)])
        party, _, _ = in_recital(server)
        with party.socket() as socket:
            time_up.broken = lambda state: True
            server.clock.advance(40)
            for tries, wait in enumerate([500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000], start=1):
                eventually(lambda wait=wait: server.clock.now() + wait in server.clock.awaited)
                assert time_up.failures == tries
                if tries == 8:
                    time_up.broken = never
                server.clock.advance(wait / 1000)
            socket.until(lambda table: table["view"]["phase"] == "deal")
    [logged] = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert logged.exc_info[0] is ZeroDivisionError


@pytest.mark.parametrize(("function", "calls"), [("apply", 2), ("view", 1)])
def test_a_bots_move_that_fails_outside_the_bot_is_tried_again(sqlite_url, monkeypatch, function, calls):
    """`apply` fails for the plan, and then for the move. `view` fails before the bot is even asked."""
    with Server(sqlite_url) as server:
        flaky = Flaky(getattr(OLIVES, function))
        monkeypatch.setattr(registry, "VERSIONS", [replace(OLIVES, **{function: flaky})])
        party = Party(server, "olives", 1, olives=500)
        party.post("bots", level="normal")
        party.start()
        flaky.broken = lambda state, seat, *_: seat == 1
        party.act(0, "take", olives=1)
        server.clock.advance(1)
        eventually(lambda: flaky.failures >= calls)
        assert party.get()["waiting_for"] == [1]
        flaky.broken = never
        eventually(lambda: server.clock.advance(0.5) or party.get()["waiting_for"] == [0])


def test_a_line_is_logged_once_a_minute_with_how_often_it_was_left_out(caplog):
    seconds = iter([0, 1, 2, 59, 60, 61, 200])
    log = SparseLog(logging.getLogger("test"), lambda: next(seconds))
    for line in ["Late", "Late", "Lost", "Late", "Late", "Lost", "Late"]:
        log.warning(line)
    assert caplog.messages == ["Late", "Lost", "Late (and 2 times since this was last logged)", "Late"]
