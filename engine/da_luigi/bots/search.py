"""The search of `hard` and of the review. It weighs each promising move in two ways, and takes their mean.

Looking ahead finds the best replies, but sees only three turns. Play-outs see further, but by simple players.
All the moves meet the same guesses at the pile and the bag, so that luck flatters none of them.
"""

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
TRIALS = 64  # in each heat, shared by the moves that are still in. A step within a turn gets one heat
STANDARD_ERRORS = 2  # a move that is behind by more drops out
# A trial looks ahead once, and plays out several times. The next two go by the number of seats.
BREADTHS = {2: (3, 3, 2), 3: (2, 2, 2), 4: (2, 1, 1, 2)}  # the stalls tried in each turn that follows
TURNS = {2: 6, 3: 6, 4: 8}  # of a play-out
PLAY_OUTS = 6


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
    results = np.empty((len(running), 0))
    for _ in range(heats if view.phase in MARGINS else 1):
        if len(running) == 1 or out_of_time():
            break
        played = weighed(view, [positions[at] for at in running], TRIALS // len(running), chance, memory)
        results = np.hstack([results, played])
        gaps = results - results[results.mean(1).argmax()]
        behind[running] = gaps.mean(1)
        close = gaps.mean(1) >= -STANDARD_ERRORS * gaps.std(1) / np.sqrt(gaps.shape[1])
        running, results = running[close], results[close]
    return [(float(behind[at]), actions[at]) for at in np.argsort(-behind, kind="stable")]


def weighed(
    view: View, positions: Sequence[Position], trials: int, chance: Chance, memory: Memory | None = None
) -> Array:
    """By position and trial: the lead that the player on turn can expect."""
    gone = memory.turned_up if memory else ()
    hidden = Hidden([CARDS[card] for card in unseen_cards(view) if card not in gone], unseen_cubes(view))
    few, many = (
        Games(positions, hidden, guesses, chance, positions[0].experience)
        for guesses in (trials, trials * PLAY_OUTS)
    )

    def by_trial(lead: Array) -> Array:
        means: Array = lead.reshape(len(positions), trials, -1).mean(-1)
        return means

    # Of the few guesses, only what looking ahead adds is counted, so that lucky guests flatter no welcome.
    added = leads(few.foreseen(BREADTHS[few.seats]) - few.worths())[view.turn]
    foreseen = (by_trial(leads(many.worths())[view.turn]) + by_trial(added)) / POINT
    mean: Array = (foreseen + by_trial(_played_on(view, many, memory))) / 2
    return mean


def _played_on(view: View, games: Games, memory: Memory | None) -> Array:
    """With a memory it knows the scores, and counts points by what they do for the chance to win."""
    games.play(TURNS[games.seats] - 1)
    before_last = games.worths()  # any one turn flatters whoever has just been shopping
    games.play(1)
    worths = (before_last + games.worths()) / (2 * POINT)
    lead: Array = leads(worths)[view.turn]
    if memory:
        spread = unit_of(view.deck) * DOUBTS[games.seats].spread(games.pile.mean() / games.seats)
        points = worths + along(np.array(memory.scores), 2)
        odds = np.exp((points - points.max(0)) / spread)
        # At even odds a point counts as one, and still as half when all is decided.
        lead = (4 * spread * odds[view.turn] / odds.sum(0) + lead) / 2
    return lead


def _different(found: dict[AnyAction, Position]) -> dict[AnyAction, Position]:
    """Of the moves that come to the same, the first."""
    firsts = {position: action for action, position in reversed(found.items())}
    return {action: position for action, position in found.items() if firsts[position] == action}
