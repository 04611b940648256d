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
from tests.faults.slow_audit import audit_slow
from tests.faults.slow_table import SlowTable
from tests.faults.table import Table
from tests.support.postgres import Postgres
from tests.support.process import ServerProcess
from tests.support.push_service import PushService
from tests.support.server import sql

BREACHES = (
    "lost", "applied_twice", "refused_but_stored", "shown_but_not_stored", "shown_out_of_order",
    "screens_disagree", "unfinished", "tracebacks", "notification_lost", "notified_of_no_turn",
    "deadline_never_fell", "deadline_fell_early", "reminded_twice", "turn_played_twice",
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
_SLOW_GAMES = (("da-luigi", 15), ("millesime", None), ("millesime", 15), ("da-luigi", None))  # and deadlines


def fault_run(*, sqlite, tables, slow_tables, faults, seed, pause, bots):
    """On Postgres two servers share the tables; on SQLite there is one."""
    with ExitStack() as stack:
        postgres = None if sqlite else stack.enter_context(Postgres(fsync=True))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/tablee.sqlite3"
        service = stack.enter_context(PushService())
        servers = [
            stack.enter_context(ServerProcess(url, TABLEE_PUSH_ORIGINS=service.origin))
            for _ in range(2 if postgres else 1)
        ]
        slow = [
            SlowTable(servers, service, Chance(seed, "slow", number), *game)
            for number, game in enumerate(islice(cycle(_SLOW_GAMES), slow_tables))
        ]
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
        counts = asyncio.run(_play(clients, slow, servers, url, postgres, faults, Chance(seed, "havoc")))
        for table in slow:
            counts.update(_once_settled(table, url))
        for server in servers:
            server.terminate()
            counts["tracebacks"] += server.output.count("Traceback")
            if "Traceback" in server.output:
                print(server.output, file=sys.stderr)
        for table in clients:
            counts.update(audit(table, stored_log(url, table.party.code)))
        return counts


def stored_log(url, code):
    return [body for (body,) in sql(url, f"SELECT body FROM entries WHERE code = '{code}' ORDER BY seq")]


def _once_settled(slow_table, url):
    """Its audit. The last notification may still be on its way, and the first deadline still running."""
    give_up_at = time.monotonic() + _STUCK_SECONDS
    while True:
        counts = audit_slow(slow_table, stored_log(url, slow_table.party.code))
        if not any(counts[breach] for breach in BREACHES) or time.monotonic() > give_up_at:
            return counts
        time.sleep(0.5)


async def _play(clients, slow, servers, url, postgres, faults, chance):
    loop, counts = asyncio.get_running_loop(), Counter()

    def cut_clients():
        for socket in [socket for table in clients for socket in table.sockets]:
            socket.transport.abort()

    havoc = Havoc(servers, url, postgres, chance, lambda: loop.call_soon_threadsafe(cut_clients))
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(table.run()) for table in clients]
        following = [group.create_task(table.run()) for table in slow]
        for fault in chance.shuffled(islice(cycle(havoc.kinds), faults)):
            await asyncio.sleep(0.5 + chance.fraction())
            await asyncio.to_thread(fault)
            counts[fault.__name__] += 1
        for table in clients:
            table.rematch = False
        for table in slow:
            table.playing = False
        await asyncio.gather(_until_quiet(clients), *following)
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
    flags.add_argument("--slow-tables", type=int, default=12, help="more, that play over days")
    flags.add_argument("--faults", type=int, default=105)
    flags.add_argument("--seed", default="long")
    figures = fault_run(**vars(flags.parse_args()), pause=0.4, bots=True)
    for name in sorted(figures.keys() | set(BREACHES), key=lambda name: (name in BREACHES, name)):
        print(f"{name:36}{figures[name]:8}")
    sys.exit(any(figures[breach] for breach in BREACHES))
