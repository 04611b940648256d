"""The games. Nothing else knows their names."""

from engine import da_luigi, garcon, millesime
from engine.game import AnyGame

# Every version of the rules that a stored game may name, in the order of the home page; later ones last.
VERSIONS: list[AnyGame] = [garcon.GAME, da_luigi.GAME, millesime.GAME]


def games() -> dict[str, AnyGame]:
    """The games that a new table may play, each in its latest rules."""
    return {game.id: game for game in VERSIONS}


def version(game_id: str, rules: int) -> AnyGame:
    for game in VERSIONS:
        if (game.id, game.rules) == (game_id, rules):
            return game
    raise LookupError(f"this release has no rules version {rules} of {game_id!r}")
