"""A table's game, played ahead on the engine from the same seed, so that the load need not read the pages."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import msgspec

from benchmarks.diners import Sight, choose
from engine import garcon
from engine.bots import Mind
from engine.match import Match


class Cue(NamedTuple):
    seat: int
    action: dict[str, Any]
    steps_on: bool  # False while several players answer the same step


def script(match: Match) -> Iterator[Cue]:
    """Every move to the end of the game."""
    dice = Random(match.setup.seed)
    while match.result is None:
        seat, action = (_diner if match.game is garcon.GAME else _bot)(match, dice)
        step, match = match.step, match.play(seat, match.game.parse(action))
        yield Cue(seat, action, match.step != step)


def _diner(match: Match, dice: Random) -> tuple[int, dict[str, Any]]:
    state = match.state
    unnamed = state.tray if state.phase == "gift" else state.unnamed
    return choose(Sight(state.phase, state.turn, unnamed, match.waiting_for), dice)


def _bot(match: Match, dice: Random) -> tuple[int, dict[str, Any]]:
    seat = dice.choice(match.waiting_for)
    plan = match.game.bot(Mind(match.view(seat), match.events, "easy", f"{seat}{match.setup.seed}"))
    return seat, msgspec.to_builtins(plan.action)
