"""The search of `hard` and of the review: each promising move is played on through many guesses at the pile
and the bag. All the moves meet the same guesses, so that luck flatters none of them."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.bots import never
from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots.experience import unit_of
from engine.da_luigi.bots.memory import Memory
from engine.da_luigi.bots.moves import glance, moves
from engine.da_luigi.bots.playouts.games import Games, leads
from engine.da_luigi.bots.playouts.guesses import Hidden
from engine.da_luigi.bots.playouts.restaurants import POINT, Array, along
from engine.da_luigi.bots.position import Position
from engine.da_luigi.cards import CARDS
from engine.da_luigi.doubts import DOUBTS
from engine.da_luigi.sample import unseen_cards, unseen_cubes
from engine.da_luigi.view import View

CANDIDATES = 8
# A move that looks worse than the best by more points than this is not played on. A glance overlooks what a
# move leaves to the rivals, which matters most in the choice of a stall.
MARGINS = {"turn": 3.0, "welcome": 2.0}
STEP_MARGIN = 0.5
GAMES = 600  # in each heat, shared by the moves that are still in; half as many for a step within a turn
STANDARD_ERRORS = 1.5  # a move that is behind by more drops out
TURNS = {2: 6, 3: 6, 4: 8}  # that are played after the move, by the number of seats
TURNS_WEIGHED = 4  # the last so many, since any one of them flatters whoever has just been shopping


def ranked(
    view: View,
    heats: int,
    chance: Chance,
    memory: Memory | None = None,
    out_of_time: Callable[[], bool] = never,
) -> list[tuple[float, AnyAction]]:
    """The moves, best first, each after its lead less that of the best."""
    found = _different(moves(view))
    actions, positions = list(found), list(found.values())
    behind = np.array([glance(position) for position in positions])
    behind -= behind[0]
    running = np.flatnonzero(behind >= -MARGINS.get(view.phase, STEP_MARGIN))[:CANDIDATES]
    results, games = np.empty((len(running), 0)), GAMES if view.phase in MARGINS else GAMES // 2
    for _ in range(heats):
        if len(running) == 1 or out_of_time():
            break
        played = played_on(view, [positions[at] for at in running], games // len(running), chance, memory)
        results = np.hstack([results, played])
        gaps = results - results[results.mean(1).argmax()]
        behind[running] = gaps.mean(1)
        close = gaps.mean(1) >= -STANDARD_ERRORS * gaps.std(1) / np.sqrt(gaps.shape[1])
        running, results = running[close], results[close]
    return [(float(behind[at]), actions[at]) for at in np.argsort(-behind, kind="stable")]


def played_on(
    view: View, positions: Sequence[Position], guesses: int, chance: Chance, memory: Memory | None = None
) -> Array:
    """By position and guess: the lead of the player on turn, some turns later.

    With a memory it knows the scores, and counts points by what they do for the chance to win.
    """
    gone = memory.turned_up if memory else ()
    hidden = Hidden([CARDS[card] for card in unseen_cards(view) if card not in gone], unseen_cubes(view))
    games = Games(positions, hidden, guesses, chance, positions[0].experience)
    games.play(TURNS[games.seats] - TURNS_WEIGHED)
    later = []
    for _ in range(TURNS_WEIGHED):
        games.play(1)
        later.append(games.worths())
    worths = np.mean(later, axis=0) / POINT
    lead = leads(worths)[view.turn]
    if memory:
        spread = unit_of(view.deck) * DOUBTS[games.seats].spread(games.pile.mean() / games.seats)
        points = worths + along(np.array(memory.scores), 2)
        odds = np.exp((points - points.max(0)) / spread)
        # Scaled so that a point counts as one at even odds, and still a little when all is decided.
        lead = 4 * spread * odds[view.turn] / odds.sum(0) + lead / 10
    results: Array = lead.reshape(len(positions), guesses)
    return results


def _different(found: dict[AnyAction, Position]) -> dict[AnyAction, Position]:
    """Of the moves that come to the same, the first."""
    firsts = {position: action for action, position in reversed(found.items())}
    return {action: position for action, position in found.items() if firsts[position] == action}
