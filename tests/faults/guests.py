"""Who plays in a fault run."""

from itertools import cycle, islice

from engine.chance import Chance
from tests.faults.shared_table import SharedTable
from tests.faults.slow_table import SlowTable
from tests.faults.table import Table
from tests.support.card_sets import upload
from tests.support.party import NAMES, Party
from tests.support.server import sql

_GAMES = (
    ("garcon", {"reading_seconds": 0, "hourglass_seconds": 10}),
    ("da-luigi", {"edition": "full"}),
    ("millesime", {}),
    ("garcon", {"reading_seconds": 1, "hourglass_seconds": 10, "naming": "pictures"}),
    ("da-luigi", {}),
    ("millesime", {}),
)
_SLOW_GAMES = (("da-luigi", 15), ("millesime", None), ("millesime", 15), ("da-luigi", None))  # and deadlines
_SHARED_GAMES = ("millesime", "da-luigi")


def live_tables(servers, url, count, seed, pause, *, bots):
    """Every fifth has a bot. Every fourth plays with someone's own set, if its game takes one."""
    for number, (game, options) in enumerate(islice(cycle(_GAMES), count)):
        own_set = _new_set(servers[0], game) if number % 4 == 0 and game != "millesime" else None
        party = Party(servers[0], game, set=own_set, **options)
        if bots and number % 5 == 0:
            party.post("bots", level="normal").raise_for_status()
        yield Table(party.start(), _watch_code(url, party), servers, Chance(seed, number), pause)


def shared_tables(servers, url, count, seed, pause, logs):
    for number, game in enumerate(islice(cycle(_SHARED_GAMES), count)):
        party, chance = Party(servers[0], game, 1), Chance(seed, "shared", number)
        with party.page(0) as page:
            assert page.do("add_to_device", name=NAMES[1])[0] == "done"
        yield SharedTable(party.start(), _watch_code(url, party), servers, chance, pause, logs=logs)


def slow_tables(servers, service, count, seed):
    for number, game in enumerate(islice(cycle(_SLOW_GAMES), count)):
        yield SlowTable(servers, service, Chance(seed, "slow", number), *game)


def _new_set(server, game):
    return server.http.post("/api/sets", **upload(game, "Our own")).raise_for_status().json()["id"]


def _watch_code(url, party):
    return sql(url, f"SELECT watch FROM tables WHERE code = '{party.code}'")[0][0]
