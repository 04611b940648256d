"""The faults. Each ends with everything running again."""

import time

from app.store.clock import LONGEST_GAP
from tests.support.server import eventually, sql

_OUTAGE = LONGEST_GAP / 1000 + 0.5


class Havoc:
    def __init__(self, servers, url, postgres, chance, cut_clients):
        self._servers, self._url, self._postgres = servers, url, postgres
        self._chance, self._cut_clients = chance, cut_clients
        self.kinds = [
            self.kill_a_server,
            self.stop_a_server,
            self.cut_connections,
            self.freeze_a_server,
            self.kill_all_servers,
        ]
        if postgres:
            self.kinds += [self.restart_postgres, self.crash_postgres]
        self.time_counted = []  # milliseconds on the play clock, for each outage of everything

    def kill_a_server(self):
        server = self._chance.choice(self._servers)
        server.kill()
        server.start()

    def stop_a_server(self):
        server = self._chance.choice(self._servers)
        assert server.terminate() == 0, server.output
        server.start()

    def cut_connections(self):
        self._cut_clients()
        if self._postgres:
            others = "datname = current_database() AND pid != pg_backend_pid()"
            sql(self._url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")

    def freeze_a_server(self):
        server = self._chance.choice(self._servers)
        server.freeze()
        time.sleep(1 + 5 * self._chance.fraction())
        server.thaw()

    def kill_all_servers(self):
        def down():
            for server in self._servers:
                server.kill()

        def up():
            for server in [server.launch() for server in self._servers]:
                server.wait_until_open()

        self._outage(down, up)

    def restart_postgres(self):
        self._outage(lambda: self._postgres.stop("fast"), self._postgres.start)

    def crash_postgres(self):
        self._outage(lambda: self._postgres.stop("immediate"), self._postgres.start)

    def _outage(self, down, up):
        """Time is given back: the play clock resumes where it stood."""
        [(before,)] = sql(self._url, "SELECT play FROM clock")
        down()
        time.sleep(_OUTAGE)
        up()
        [(resumed,)] = eventually(
            lambda: sql(self._url, f"SELECT resumed FROM clock WHERE resumed >= {before}")
        )
        self.time_counted.append(resumed - before)
