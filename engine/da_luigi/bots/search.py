"""The search of `hard` and of the review. The network picks the promising moves, and play-outs weigh them.

All the moves meet the same guesses at the pile and the bag, so that luck flatters none of them.
"""

from collections.abc import Callable, Sequence

import numpy as np

from engine.bots import never
from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots.experience import unit_of
from engine.da_luigi.bots.memory import Memory
from engine.da_luigi.bots.moves import after, moves
from engine.da_luigi.bots.playouts.choosing import prospects, take_turn
from engine.da_luigi.bots.playouts.games import Games, leads
from engine.da_luigi.bots.playouts.guesses import Hidden
from engine.da_luigi.bots.playouts.network import trained
from engine.da_luigi.bots.playouts.restaurants import Array, along
from engine.da_luigi.bots.position import Position
from engine.da_luigi.cards import CARDS
from engine.da_luigi.doubts import DOUBTS
from engine.da_luigi.sample import unseen_cards, unseen_cubes
from engine.da_luigi.view import View

CANDIDATES = 6
# A move that looks worse than the best by more points than this is not played on.
MARGINS = {"turn": 1.2, "welcome": 1.0}
STEP_MARGIN = 0.3
GLANCES = 64  # guesses at the guests to come, for a first look at a welcome
PLAY_OUTS = {2: 512, 3: 384, 4: 256}  # in each heat, by the number of seats. The moves still in share them
TURNS = {2: 4, 3: 4, 4: 5}  # of a play-out
STANDARD_ERRORS = 2  # a move that is behind by more drops out


def ranked(
    view: View,
    heats: int,
    chance: Chance,
    memory: Memory | None = None,
    out_of_time: Callable[[], bool] = never,
) -> list[tuple[float, AnyAction]]:
    """The moves, best first, each after its lead less that of the best. A step of a turn gets one heat."""
    search = _Search(view, chance, memory)
    firsts: dict[Position, tuple[float, AnyAction]] = {}  # of the moves that come to the same
    for action, (lead, position) in search.glances(moves(view)).items():
        firsts.setdefault(position, (lead, action))
    positions = sorted(firsts, key=lambda position: -firsts[position][0])
    behind = np.array([firsts[position][0] for position in positions])
    behind -= behind[0]
    running = np.flatnonzero(behind >= -MARGINS.get(view.phase, STEP_MARGIN))[:CANDIDATES]
    results = np.empty((len(running), 0))
    for _ in range(heats if view.phase in MARGINS else 1):
        if len(running) == 1 or out_of_time():
            break
        played = search.play_outs([positions[at] for at in running], PLAY_OUTS[search.seats] // len(running))
        results = np.hstack([results, played])
        gaps = results - results[results.mean(1).argmax()]
        behind[running] = gaps.mean(1)
        close = gaps.mean(1) >= -STANDARD_ERRORS * gaps.std(1) / np.sqrt(gaps.shape[1])
        running, results = running[close], results[close]
    return [(float(behind[at]), firsts[positions[at]][1]) for at in np.argsort(-behind, kind="stable")]


def gaps(view: View, action: AnyAction, other: AnyAction, guesses: int, chance: Chance) -> list[float]:
    """For each guess, how much more lead the first action gives."""
    search = _Search(view, chance, None)
    first, second = (position for _, position in search.glances([action, other]).values())
    if first == second:
        return [0]
    differences: list[float] = np.subtract(*search.play_outs([first, second], guesses)).tolist()
    return differences


class _Search:
    def __init__(self, view: View, chance: Chance, memory: Memory | None) -> None:
        self._view, self._chance, self._memory, self.seats = view, chance, memory, len(view.restaurants)
        gone = memory.turned_up if memory else ()
        self._hidden = Hidden([CARDS[it] for it in unseen_cards(view) if it not in gone], unseen_cubes(view))

    def glances(self, actions: Sequence[AnyAction]) -> dict[AnyAction, tuple[float, Position]]:
        """For each action, the lead and the position of its best ending, as the network sees them."""
        endings = {action: after(self._view, action) for action in actions}
        positions = [position for each in endings.values() for position in each]
        found: dict[Position, float] = {}
        for guests_to_come, guesses in ((False, 1), (True, GLANCES)):
            if alike := [it for it in positions if any(it.shares) == guests_to_come]:
                lead = leads(prospects(self._games(alike, guesses), trained()))[self._view.turn]
                found.update(zip(alike, lead.reshape(-1, guesses).mean(1).tolist(), strict=True))
        best = {action: max(each, key=found.__getitem__) for action, each in endings.items()}
        return {action: (found[position], position) for action, position in best.items()}

    def play_outs(self, positions: Sequence[Position], guesses: int) -> Array:
        """By position and guess, the lead of the player on turn.

        It is the mean of the prospects in each turn: the early ones hold less luck, the late ones less error.
        """
        games, pile = self._games(positions, guesses), self._view.pile
        outlooks = [take_turn(games, trained()) for _ in range(TURNS[self.seats]) if not games.over]
        points = np.mean(outlooks or [prospects(games, trained())], axis=0)
        lead: Array = leads(points)[self._view.turn]
        if self._memory:
            # It knows the scores, and counts points by what they do for the chance to win.
            spread = unit_of(self._view.deck) * DOUBTS[self.seats].spread(pile / self.seats)
            points = points + along(np.array(self._memory.scores), 2)
            odds = np.exp((points - points.max(0)) / spread)
            # At even odds a point counts as one, and still as half when all is decided.
            lead = (4 * spread * odds[self._view.turn] / odds.sum(0) + lead) / 2
        return lead.reshape(len(positions), guesses)

    def _games(self, positions: Sequence[Position], guesses: int) -> Games:
        return Games(positions, self._hidden, guesses, self._chance, positions[0].experience)
