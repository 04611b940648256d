"""One fault run: it seats the guests, strikes the faults, and then audits all that was said and stored."""

import asyncio
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle, islice

from app.store.database import Database
from app.store.logs import Logs
from app.tables import entries
from engine.chance import Chance
from tests.faults import guests, leaks
from tests.faults.audit import audit
from tests.faults.havoc import Havoc
from tests.faults.network import long_words
from tests.faults.quiet import QuietPhases, rest_sooner
from tests.faults.set_maker import SetMaker
from tests.faults.slow_audit import audit_slow
from tests.support.forked import ForkedServer
from tests.support.postgres import Postgres
from tests.support.push_service import PushService
from tests.support.stored import stored_log

BREACHES = (
    "lost", "applied_twice", "refused_but_stored", "shown_but_not_stored", "shown_out_of_order",
    "screens_disagree", "unfinished", "play_did_not_resume", "tracebacks", "notification_lost",
    "notified_of_no_turn", "deadline_never_fell", "deadline_fell_early", "reminded_twice",
    "turn_played_twice", "set_lost", "set_came_back", "new_command_too_early", "secret_sent",
    "secret_logged", "token_stored", "spectator_told_too_much", "hand_over_skipped",
    "servers_did_not_rest", "deadline_overcharged", "deadline_ran_backwards",
)  # fmt: skip

_STUCK_SECONDS = 40
_FAULTS_BETWEEN_REPORTS = 10


def fault_run(
    *,
    sqlite,
    tables,
    shared_tables,
    slow_tables,
    faults,
    rest_every,
    seed,
    pause,
    bots,
    cut_short=lambda: False,
):
    """On Postgres two servers share the tables; on SQLite there is one."""
    with ExitStack() as stack:
        postgres = None if sqlite else stack.enter_context(Postgres(fsync=True))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/tablee.sqlite3"
        service = stack.enter_context(PushService())
        servers = [
            stack.enter_context(ForkedServer(url, prepare=rest_sooner, TABLEE_PUSH_ORIGINS=service.origin))
            for _ in range(2 if postgres else 1)
        ]
        database = Database(url)
        slow = list(guests.slow_tables(servers, service, slow_tables, seed))
        live = [
            *guests.live_tables(servers, url, tables, seed, pause, bots=bots),
            *guests.shared_tables(servers, url, shared_tables, seed, pause, Logs(database)),
        ]
        set_maker = SetMaker(servers, Chance(seed, "sets"))
        quiet = QuietPhases(servers, url, [*live, *slow, set_maker], slow, Chance(seed, "quiet"))

        async def play():
            loop, chance = asyncio.get_running_loop(), Chance(seed, "havoc")
            havoc = Havoc(servers, url, postgres, chance, lambda: loop.call_soon_threadsafe(_cut, live))
            striking = _strike(havoc, quiet, faults, rest_every, chance, live, cut_short)
            try:
                return await _play(live, [*slow, set_maker], striking)
            finally:
                havoc.wait_for_thaws()
                await database.close()

        counts = asyncio.run(play())
        print("Auditing")
        for table in slow:
            counts.update(_once_settled(table, url))
        counts.update(set_maker.audit(servers[0]))
        for server in servers:
            server.terminate()
            counts["tracebacks"] += server.output.count("Traceback")
            if "Traceback" in server.output:
                print(server.output, file=sys.stderr)
        for table in live:
            counts.update(audit(table, stored_log(url, table.party.code)))
        counts.update(_leaks(live, slow, set_maker, servers, url))
        return counts


def _cut(tables):
    for table in tables:
        table.network.cut()


async def _play(live, others, striking):
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(table.run()) for table in live]
        following = [group.create_task(other.run()) for other in others]
        counts = await striking
        for table in live:
            table.rematch = False
        for other in others:
            other.playing = False
        await asyncio.gather(_until_over(live), *following)
        for task in playing:
            task.cancel()
    return counts


async def _strike(havoc, quiet, faults, rest_every, chance, tables, cut_short):
    """Each fault comes as soon as play has resumed after the one before, or in a quiet phase."""

    def moves():
        return sum(len(table.acknowledged) for table in tables)

    began = time.monotonic()
    for number, fault in enumerate(chance.shuffled(islice(cycle(havoc.kinds), faults)), 1):
        enough, give_up_at = moves() + 1 + chance.below(len(tables)), time.monotonic() + _STUCK_SECONDS
        while moves() < enough and time.monotonic() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if moves() < enough:
            havoc.counts["play_did_not_resume"] += 1
            break
        if cut_short():
            break
        havoc.counts["faults"] += 1
        if rest_every and number % rest_every == 0:
            await quiet.strike(havoc, fault)
        else:
            await asyncio.to_thread(havoc.strike, fault)
        if number % _FAULTS_BETWEEN_REPORTS == 0:
            each = (time.monotonic() - began) / number
            found = "".join(f"; {breach}!" for breach in BREACHES if havoc.counts[breach])
            print(f"{number} of {faults} faults, {each:.1f} s each; {moves()} moves acknowledged{found}")
    havoc.counts["most_time_counted_in_an_outage_ms"] = max(havoc.time_counted, default=0)
    print("Playing the last games to their end")
    return havoc.counts


async def _until_over(tables):
    """Every table is over and stays so, since a rematch may still be on its way. Or it is stuck."""
    rounds_over, steps, moved_at = 0, 0, time.monotonic()
    while rounds_over < 4 and time.monotonic() < moved_at + _STUCK_SECONDS:
        await asyncio.sleep(0.5)
        if (now := sum(len(table.page_steps) for table in tables)) != steps:
            steps, moved_at = now, time.monotonic()
        rounds_over = rounds_over + 1 if all(table.over for table in tables) else 0


def _once_settled(slow_table, url):
    """Its audit. The last notification may still be on its way, and the first deadline still running."""
    give_up_at = time.monotonic() + _STUCK_SECONDS
    while True:
        counts = audit_slow(slow_table, stored_log(url, slow_table.party.code))
        on_its_way = counts["notification_lost"] > counts["of_those_lost_the_deadline_fell_first"]
        if not (on_its_way or counts["deadline_never_fell"]) or time.monotonic() > give_up_at:
            return counts
        time.sleep(0.5)


def _leaks(live, slow, set_maker, servers, url):
    tokens, secrets, sent = set(set_maker.tokens), set(set_maker.tokens), set(set_maker.network.heard)
    for table in (*live, *slow):
        tokens.update(table.party.tokens)
        secrets |= leaks.secrets_of(table.party, map(entries.decode, stored_log(url, table.party.code)))
        sent |= table.network.heard
    for table in slow:
        sent |= long_words(repr([inbox.attempts for inbox in table.party.inboxes]))
    return {
        "secrets_looked_for": len(secrets),
        "secret_sent": leaks.found_in(sent, secrets),
        "secret_logged": leaks.found_in([server.output for server in servers], secrets),
        "token_stored": leaks.found_in(leaks.stored_words(url), tokens),
    }
