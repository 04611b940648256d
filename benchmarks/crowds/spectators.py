"""A large audience at one table, of whom some are always coming or going."""

import asyncio
import secrets
import time
from random import Random

import msgspec

from benchmarks.bench import Bench
from benchmarks.report import Figure
from benchmarks.tablee import open_page
from benchmarks.wire import Socket, Wait

SPECTATORS = 896  # with the four players, as many as may give a name to watch
CHANGES_A_SECOND = 5


async def spectators(bench: Bench) -> list[Figure]:
    """nearly 900 named spectators, five coming or going each second"""
    tablee = await bench.tablee("spectators")  # without compression, to count the bytes before it
    [table] = await bench.seat(lambda: tablee.table(spectators=0), 1)
    port, host = tablee.server.port, table.sockets[0]
    present: dict[str, Socket] = {}
    for number in range(SPECTATORS):
        secret = secrets.token_hex()
        present[secret] = socket = await open_page(port, table.code, secret)
        bench.callback(socket.close)
        join = msgspec.json.encode({"do": "join", "id": "1", "name": f"Fan {number}", "sit": False})
        named = Wait([socket], b'data-verdict="done"', after=join)
        socket.send(join)
        await named.over

    dice, everyone = Random(1), list(present)
    memory, changes, received = [tablee.server.memory()], 0, host.received
    for _ in range(2):
        end = time.perf_counter() + bench.pace.seconds / 2
        while time.perf_counter() < end:
            await asyncio.sleep(1 / CHANGES_A_SECOND)
            if (secret := dice.choice(everyone)) in present:
                present.pop(secret).close()
            else:
                present[secret] = await open_page(port, table.code, secret)
                bench.callback(present[secret].close)
            changes += 1
        memory.append(tablee.server.memory())
    note = "at the start, halfway and at the end: " + ", ".join(f"{size / 1e6:.1f} MB" for size in memory)
    sent, growth = (host.received - received) / changes, (memory[2] - memory[1]) / 1e6
    return [
        Figure("spectator_bytes", "To the host for each arrival or departure", sent, " B"),
        Figure("spectators_growth_mb", "Growth of memory in the second half", growth, " MB", notes=(note,)),
    ]
