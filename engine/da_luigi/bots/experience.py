"""What self-play has taught the `hard` bot: a taste for each stage of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import fmean

from engine.da_luigi.bots.taste import SCORE_ONLY, Taste
from engine.da_luigi.bots.weights import WEIGHTS
from engine.da_luigi.cards import CARDS, DECK, Deck

# A stage is the number of welcomes to come, up to this. The final round is stage 0.
LAST_STAGE = 5
STAGES = LAST_STAGE + 1

# Where each kind of taste begins in `Experience.tastes`. Add the stage.
BETWEEN_TURNS = 0
HOSTING = STAGES  # of a player who is about to welcome
VISITED = 2 * STAGES  # of their rivals
FINISHED = 3 * STAGES  # one taste only, for a player who has had their last turn


@dataclass(frozen=True, eq=False)
class Experience:
    tastes: tuple[Taste, ...]
    newcomers: tuple[float, ...]  # by stage: what the average new guest adds to a restaurant

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> "Experience":
        """From thousandths of a point: a row for each taste, and a last one for the newcomers."""
        *tastes, newcomers = [[weight / 1000 for weight in row] for row in rows]
        return cls((*map(Taste.of, tastes), SCORE_ONLY), tuple(newcomers))


@cache
def experience_of(full: bool, seats: int) -> Experience:
    """Four players go by what was learnt among three."""
    return Experience.of(WEIGHTS["full" if full else "basic", min(seats, 3)])


@lru_cache(maxsize=64)
def unit_of(deck: Deck) -> float:
    """How large its guests' points are, beside those with which the weights were fitted."""
    return max(1, fmean(CARDS[card].points for card in deck.ids)) / fmean(card.points for card in DECK)
