"""The fault run: `python -m tests.faults.run [--sqlite]`. A short one is among the tests."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice

from engine.chance import Chance
from tests.faults.audit import audit
from tests.faults.havoc import Havoc
from tests.faults.table import Table
from tests.support.postgres import Postgres
from tests.support.process import ServerProcess
from tests.support.server import sql

BREACHES = (
    "lost", "applied_twice", "refused_but_stored", "shown_but_not_stored", "shown_out_of_order",
    "screens_disagree", "unfinished", "tracebacks",
)  # fmt: skip

_STUCK_SECONDS = 40
_GAMES = (
    ("garcon", {"reading_seconds": 0, "hourglass_seconds": 10}),
    ("da-luigi", {"edition": "full"}),
    ("millesime", {}),
    ("garcon", {"reading_seconds": 1, "hourglass_seconds": 10, "naming": "pictures"}),
    ("da-luigi", {}),
    ("millesime", {}),
)


def fault_run(*, sqlite, tables, faults, seed, pause, bots):
    """On Postgres two servers share the tables; on SQLite there is one."""
    with ExitStack() as stack:
        postgres = None if sqlite else stack.enter_context(Postgres(fsync=True))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/tablee.sqlite3"
        servers = [stack.enter_context(ServerProcess(url)) for _ in range(2 if postgres else 1)]
        clients = [
            Table(
                servers,
                Chance(seed, number),
                *game,
                players=2,
                bot=bots and number % 5 == 0 and "normal",
                pause=pause,
            )
            for number, game in enumerate(islice(cycle(_GAMES), tables))
        ]
        counts = asyncio.run(_play(clients, servers, url, postgres, faults, Chance(seed, "havoc")))
        for server in servers:
            server.terminate()
            counts["tracebacks"] += server.output.count("Traceback")
            if "Traceback" in server.output:
                print(server.output, file=sys.stderr)
        for table in clients:
            rows = sql(url, f"SELECT body FROM entries WHERE code = '{table.party.code}' ORDER BY seq")
            counts.update(audit(table, [body for (body,) in rows]))
        return counts


async def _play(clients, servers, url, postgres, faults, chance):
    loop, counts = asyncio.get_running_loop(), Counter()

    def cut_clients():
        for socket in [socket for table in clients for socket in table.sockets]:
            socket.transport.abort()

    havoc = Havoc(servers, url, postgres, chance, lambda: loop.call_soon_threadsafe(cut_clients))
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(table.run()) for table in clients]
        for fault in chance.shuffled(islice(cycle(havoc.kinds), faults)):
            await asyncio.sleep(0.5 + chance.fraction())
            await asyncio.to_thread(fault)
            counts[fault.__name__] += 1
        for table in clients:
            table.rematch = False
        await _until_quiet(clients)
        for task in playing:
            task.cancel()
    counts["most_time_counted_in_an_outage_ms"] = max(havoc.time_counted, default=0)
    return counts


async def _until_quiet(clients):
    """Every table is over and stays so, since a rematch may still be on its way. Or it is stuck."""
    quiet, steps, moved_at = 0, 0, time.monotonic()
    while quiet < 4 and time.monotonic() < moved_at + _STUCK_SECONDS:
        await asyncio.sleep(0.5)
        if (now := sum(len(table.page_steps) for table in clients)) != steps:
            steps, moved_at = now, time.monotonic()
        quiet = quiet + 1 if all(table.over for table in clients) else 0


if __name__ == "__main__":
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--sqlite", action="store_true")
    flags.add_argument("--tables", type=int, default=50)
    flags.add_argument("--faults", type=int, default=105)
    flags.add_argument("--seed", default="long")
    figures = fault_run(**vars(flags.parse_args()), pause=0.4, bots=True)
    for name in sorted(figures.keys() | set(BREACHES), key=lambda name: (name in BREACHES, name)):
        print(f"{name:36}{figures[name]:8}")
    sys.exit(any(figures[breach] for breach in BREACHES))
