"""This release and a later one, as real processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from threading import Event, Lock

import pytest

from tests.support.forked import ForkedServer
from tests.support.party import Party, refusal
from tests.support.server import eventually, sql


@contextmanager
def playing(party, servers):
    """Games go on all the while, with each move through the next of `servers`. No move may fail."""
    done, moves = Event(), []

    def play():
        for number in count():
            if done.wait(0.02):
                return
            with servers.next(number) as server:
                here = party.through(server)
                if (table := here.get())["status"] == "finished":
                    table = here.start().get()
                seat = table["waiting_for"][0]
                here.send(seat, here.get(seat)["legal"][0], step=table["step"]).raise_for_status()
                moves.append(server.release)

    def some_moves():
        before = len(moves)
        eventually(lambda: len(moves) > before + 3 or (player.done() and player.result()))
        return set(moves[before:])

    with ThreadPoolExecutor(1) as thread:
        player = thread.submit(play)
        try:
            yield some_moves
        finally:
            done.set()
        player.result()
    plays = sql(servers.database, """SELECT count(*) FROM entries WHERE body LIKE '%"play"%'""")
    assert plays == [(len(moves),)]


class Balancer:
    """It stops sending to a server before that is stopped, as a load balancer does."""

    def __init__(self, database, *servers):
        self.database, self._servers, self._lock = database, servers, Lock()

    def use(self, *servers):
        with self._lock:
            self._servers = servers

    @contextmanager
    def next(self, number):
        with self._lock:
            yield self._servers[number % len(self._servers)]


def test_servers_are_renewed_one_at_a_time_while_people_play(database_url):
    with ExitStack() as stack:
        old = stack.enter_context(ForkedServer(database_url))
        party, balancer = Party(old, "da-luigi").start(), Balancer(database_url, old)
        new = ForkedServer(database_url, release=1)
        stack.push(new)
        some_moves = stack.enter_context(playing(party, balancer))
        assert some_moves() == {0}

        balancer.use(old, new.start())
        assert some_moves() == {0, 1}
        assert refusal(party.through(new).post("toasts/1")) == (409, "upgrade_under_way")

        # The old one starts again, on the schema that the new one has extended.
        balancer.use(new)
        assert old.terminate() == 0
        balancer.use(old.start(), new)
        assert some_moves() == {0, 1}
        assert refusal(party.through(new).post("toasts/1")) == (409, "upgrade_under_way")
        assert sql(database_url, "SELECT DISTINCT later_1 FROM entries") == [(7,)]

        balancer.use(new)
        assert old.terminate() == 0
        assert party.through(new).post("toasts/1").status_code == 204
        with pytest.raises(AssertionError, match=r"tablee: .* from a newer release \(toast_1\). Upgrade"):
            old.start()

        old.release = 1
        balancer.use(old.start(), new)
        assert some_moves() == {1}
        assert "toast_1" in old.http.get(f"/t/{party.code}").text
        assert "Traceback" not in old.output + new.output
