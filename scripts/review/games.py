"""Games between bots, numbered so that each can be played again."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.arena import Contender, bot, play_out, random_play
from engine.bots import LEVELS
from engine.chance import Chance
from engine.game import AnyGame
from engine.match import Match, Setup
from engine.options import Choice, settle


def contender(game: AnyGame, name: str) -> Contender:
    return random_play(game) if name == "random" else bot(game, LEVELS[LEVELS.index(name)])


def played(game: AnyGame, contenders: Sequence[Contender], chance: Chance, **options: str) -> Match:
    setup = Setup(
        settle(game.options, options), len(contenders), chance.below(len(contenders)), chance.seed()
    )
    return play_out(game, setup, contenders)


def any_edition(game: AnyGame, chance: Chance) -> dict[str, str]:
    editions = (it for it in game.options if isinstance(it, Choice) and it.id == "edition")
    return {option.id: chance.choice(option.choices) for option in editions}


def mixed_game(game: AnyGame, seats: int, chance: Chance, **options: int) -> Match:
    """Of either edition. Each seat is `easy` one time in four, and else `normal`."""
    levels = [chance.choice(("easy", "normal", "normal", "normal")) for _ in range(seats)]
    chosen: dict[str, Any] = {**any_edition(game, chance), **options}
    return played(game, [contender(game, level) for level in levels], chance, **chosen)


def states_of(match: Match) -> Iterator[Any]:
    """The state before each move."""
    position = Match.begin(match.game, match.setup)
    for move in match.moves:
        yield position.state
        position = position.moved_on(move, position.outcome_of(move))
