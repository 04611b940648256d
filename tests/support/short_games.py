"""Games that house rules make short, for tests that need a whole game but not a long one."""

from tests.support.party import Party

SHORT = {"garcon": {"garcons": 1}, "da-luigi": {"guests": 4}, "millesime": {"rounds": 3}}
SHORT_SEED = "brief"  # the one Garçon card lies under 17 dishes


def short_game(server, game, players=2, **options):
    """A party that has started one."""
    server.reseed(SHORT_SEED)
    return Party(server, game, players, **SHORT.get(game, {}) | options).start()
