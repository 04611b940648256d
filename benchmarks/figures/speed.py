"""What a move costs: against the peer, in the other games, and as a server fills up."""

from benchmarks.bench import ROOMS, Bench
from benchmarks.load import Cost, Side, mix, play_for, time_moves
from benchmarks.report import Bound, Figure

_GAME, _TURNS = 200, 5  # moves in an average game, and the turns in which they are played


async def alone(bench: Bench) -> list[Figure]:
    """the base case and nothing else, for tuning"""
    [cost] = await bench.compare(await bench.side("alone"))
    return [Figure("cpu_ms", "Server CPU per move", cost.server, " ms", notes=(str(cost),))]


async def peer(bench: Bench) -> list[Figure]:
    """CPU per move and moves a second, against boardgame.io"""
    sides = (
        await bench.side("base"),
        await bench.peer_side(durable=False),
        await bench.peer_side(durable=True),
    )
    ours, in_memory, durable = await bench.compare(*sides)
    return [
        Figure(
            "cpu_vs_peer_memory",
            "Server CPU per move, against the peer in memory",
            ours.server / in_memory.server,
            bound=Bound(1.5),
            notes=(f"Tablée: {ours}", f"  {mix(sides[0])}", f"peer:   {in_memory}", f"  {mix(sides[1])}"),
        ),
        Figure(
            "rate_vs_peer_postgres",
            "Moves a second, against the peer on Postgres",
            ours.rate / durable.rate,
            bound=Bound(4, at_least=True),
            notes=(f"Tablée: {ours}", f"peer:   {durable}", f"  {mix(sides[2])}"),
        ),
        Figure("cpu_ms", "Server CPU per move", ours.server, " ms"),
        Figure("postgres_cpu_ms", "Postgres's own CPU per move", ours.postgres, " ms"),
        Figure("moves_per_second", "Moves a second", ours.rate, ""),
    ]


async def whole(bench: Bench) -> list[Figure]:
    """moves a second over a whole game at every table, against the peer on Postgres"""
    sides = (await bench.side("whole"), await bench.peer_side(durable=True))
    for side in sides:
        await play_for(side.tables, bench.pace.warm_up)
    turns = [[await time_moves(side, _GAME // _TURNS) for side in sides] for _ in range(_TURNS)]
    ours, theirs = (ROOMS * _GAME / sum(seconds) for seconds in zip(*turns, strict=True))
    title = "Moves a second over whole games, against the peer"
    notes = f"Tablée: {ours:,.0f} moves/s", f"peer:   {theirs:,.0f} moves/s"
    return [Figure("whole_games_vs_peer_postgres", title, ours / theirs, notes=notes)]


async def games(bench: Bench) -> list[Figure]:
    """CPU per move in the other games"""
    sides = [await bench.side(game, game) for game in ("garcon", "da-luigi", "millesime")]
    base, da_luigi, millesime = await bench.compare(*sides)
    return [
        _against(base, da_luigi, "da_luigi_vs_garcon", "in Da Luigi"),
        _against(base, millesime, "millesime_vs_garcon", "in Millésime"),
    ]


async def rooms(bench: Bench) -> list[Figure]:
    """CPU per move with 500 rooms"""
    base, full = await bench.compare(await bench.side("few"), await bench.side("many", rooms=10 * ROOMS))
    return [_against(base, full, "rooms_500_vs_base", "with 500 rooms")]


async def log(bench: Bench) -> list[Figure]:
    """CPU per move at tables with ten times the log"""
    tablee = await bench.tablee("old")
    past, moves = await bench.history(tablee, games=10)
    old = Side(tablee.server, await bench.seat(lambda: tablee.table(past=past)))
    young = await bench.side("young")
    base, long = await bench.compare(young, old)
    figure = _against(base, long, "long_log_vs_base", "with ten times the log")
    more, fresh = (sum(table.played.total() for table in side.tables) // ROOMS for side in (old, young))
    lengths = f"moves a table at the end: {moves + more:,} against {fresh:,}"
    return [figure._replace(notes=(*figure.notes, lengths))]


def _against(base: Cost, cost: Cost, key: str, case: str) -> Figure:
    title = f"CPU per move {case}, against the base case"
    return Figure(key, title, cost.server / base.server, notes=(f"this: {cost}", f"base: {base}"))
