"""Seeded games of random moves, for tests of what must hold everywhere."""

from engine.chance import Chance
from engine.da_luigi import GAME
from engine.match import Match, Setup


def random_game(edition, seats, seed):
    """The match after each move."""
    chance = Chance(seed, "moves")
    match = Match.begin(GAME, Setup({"edition": edition}, seats, None, seed))
    while not match.result:
        yield match
        seat = match.state.turn
        match = match.play(seat, chance.choice(GAME.legal(match.view(seat))))
    yield match


def random_states(games):
    for game in range(games):
        for match in random_game(("basic", "full")[game % 2], 2 + game % 3, str(game)):
            yield match.state
