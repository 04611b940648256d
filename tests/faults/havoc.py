"""The faults. Each ends with everything running again, but for a freeze, during which the next may strike."""

import threading
import time
from collections import Counter
from contextlib import suppress

import httpx

from app.store.clock import LONGEST_GAP
from tests.faults.network import PATIENCE
from tests.support.party import Party, refusal
from tests.support.server import eventually, sql

_OUTAGE = LONGEST_GAP / 1000 + 0.5


class Havoc:
    def __init__(self, servers, url, postgres, chance, cut_clients):
        self._servers, self._url, self._postgres = servers, url, postgres
        self._chance, self._cut_clients = chance, cut_clients
        self.kinds = [
            self.kill_a_server,
            self.upgrade_a_server,
            self.cut_connections,
            self.freeze_a_server,
            self.stop_a_server,
            self.kill_all_servers,
        ]
        if postgres:
            self.kinds += [self.restart_postgres, self.crash_postgres]
        self.counts = Counter()
        self.time_counted = []  # milliseconds on the play clock, for each outage of everything
        self._thaws = {}  # by server
        self._at_rest = False
        self._toasters = Party(servers[0])

    def strike(self, fault):
        fault()
        self.counts[fault.__name__] += 1
        self._try_a_new_command()

    def strike_at_rest(self, fault):
        """Nothing here visits a server. Gives the milliseconds for which there was surely none."""
        self._at_rest = True
        fault()
        self._at_rest = False
        self.counts.update([fault.__name__, f"at_rest_{fault.__name__}"])
        return _OUTAGE * 1000 if fault == self.kill_all_servers else 0

    def finish_upgrade(self):
        self.wait_for_thaws()
        while len({server.release for server in self._servers}) > 1:
            self.upgrade_a_server()

    def wait_for_thaws(self):
        for thaw in self._thaws.values():
            thaw.join()

    def kill_a_server(self):
        server = self._chance.choice(self._awake())
        server.kill()
        server.start()

    def stop_a_server(self):
        self._restart(self._chance.choice(self._awake()))

    def upgrade_a_server(self):
        """The oldest gets a release with one more command and one more column."""
        server = min(self._servers, key=lambda server: server.release)
        if server in self._thaws:
            self._thaws[server].join()
        server.release += 1
        self._restart(server)

    def cut_connections(self):
        self._cut_clients()
        if self._postgres:
            others = "datname = current_database() AND pid != pg_backend_pid()"
            sql(self._url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")

    def freeze_a_server(self):
        server = self._chance.choice(self._awake())
        server.freeze()
        self._thaws[server] = threading.Timer(1 + 5 * self._chance.fraction(), server.thaw)
        self._thaws[server].start()

    def kill_all_servers(self):
        def down():
            for server in self._servers:
                server.kill()

        def up():
            for server in [server.launch() for server in self._servers]:
                server.wait_until_open()

        self.wait_for_thaws()
        self._outage(down, up)

    def restart_postgres(self):
        self._outage(lambda: self._postgres.stop("fast"), self._postgres.start)

    def crash_postgres(self):
        self._outage(lambda: self._postgres.stop("immediate"), self._postgres.start)

    def _awake(self):
        """No freeze is cut short."""
        frozen = self._thaws
        return eventually(
            lambda: [it for it in self._servers if it not in frozen or not frozen[it].is_alive()]
        )

    def _restart(self, server):
        assert server.terminate() == 0, server.output
        server.start()

    def _outage(self, down, up):
        """Time is given back: the play clock resumes where it stood."""
        [(before,)] = sql(self._url, "SELECT play FROM clock")
        down()
        time.sleep(_OUTAGE)
        up()
        if self._at_rest:  # the clock waits for a visitor
            return
        [(resumed,)] = eventually(
            lambda: sql(self._url, f"SELECT resumed FROM clock WHERE resumed >= {before}"), 30
        )
        self.time_counted.append(resumed - before)

    def _try_a_new_command(self):
        """The first that has not been stored yet. It must wait for as long as some server lacks it."""
        number, party = self.counts["new_commands_stored"] + 1, self._toasters
        server = max(self._servers, key=lambda server: server.release)
        if server.release < number or (server in self._thaws and self._thaws[server].is_alive()):
            return
        with suppress(httpx.TransportError):
            path = f"/api/tables/{party.code}/toasts/{number}"
            answer = server.http.post(path, headers=party.headers(0), timeout=PATIENCE)
            if answer.is_success:
                self.counts["new_commands_stored"] += 1
                self.counts["new_command_too_early"] += any(it.release < number for it in self._servers)
            elif answer.status_code != 503:
                assert refusal(answer) == (409, "upgrade_under_way")
                self.counts["new_commands_held_back"] += 1
