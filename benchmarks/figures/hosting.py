"""What a host can plan with: each game at an ordinary load, with the default settings."""

from functools import partial

from benchmarks.bench import Bench
from benchmarks.load import Side, play_for, play_round
from benchmarks.report import Figure
from engine import registry

MOVES_A_SECOND = 100  # far from saturation, so few moves share a commit
SECONDS_A_MOVE = 5  # at one table
SHARE_OF_A_CORE = 0.5  # the rest is for heartbeats, page loads and peaks


async def hosting(bench: Bench) -> list[Figure]:
    """CPU a move, tables to a core and bytes to a phone, for each game, with compression on"""
    figures = []
    for game in registry.games():
        async with bench.corner() as corner:
            tablee = await corner.tablee(game, compression=True)
            side = Side(tablee.server, await corner.seat(partial(tablee.table, game)))
            await play_for(side.tables, bench.pace.warm_up)
            cost = await play_round(side, 2 * bench.pace.rounds * bench.pace.seconds, MOVES_A_SECOND)
            pages = len(side.tables[0].sockets)
        key, tables = game.replace("-", "_"), SHARE_OF_A_CORE * SECONDS_A_MOVE * 1000 / cost.server
        figures += [
            Figure(f"{key}_cpu_ms", f"{game}: CPU a move", cost.server, " ms", notes=(str(cost),)),
            Figure(f"{key}_tables", f"{game}: tables to a core", tables, ""),
            Figure(f"{key}_bytes", f"{game}: bytes to a page for a move", cost.bytes / pages, " B"),
        ]
    return figures
