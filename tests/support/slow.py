"""Tables that play over days."""

import pytest

from tests.support.party import Party

HOUR, DAY = 3600, 86_400


@pytest.fixture
def slow(server):
    """Opens slow tables, and deletes them afterwards: else they would play on during later tests."""
    parties = []

    def new_party(game="millesime", players=3, turn_seconds=0, **options):
        settings = {"pace": "days", "turn_seconds": turn_seconds}
        parties.append(Party(server, game, players, settings=settings, **options))
        return parties[-1]

    yield new_party
    for party in parties:
        server.call(server.site.rooms.services.store.logs.delete(party.code))


def seconds_left(party):
    return party.get()["timer"]["remaining_ms"] / 1000


def notices(party):
    return [line.kind for line in party.table.lines.notices]


def bid(party, seat, *tiles, jokers=0):
    return party.act(seat, "bid", tiles=tiles or ["cidre", "medoc"], jokers=jokers)
