"""The `hard` player. When the search leaves a few moves close, it plays them to the end of the next round."""

from collections.abc import Callable
from itertools import islice, repeat

from engine.chance import Chance
from engine.millesime.actions import AnyAction
from engine.millesime.bots.normal import choose
from engine.millesime.bots.outlook import lead
from engine.millesime.bots.play_outs import end_after, next_round
from engine.millesime.bots.search import ranked, rival_bids
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.values import Seat

CLOSE_MOVES, CLOSE = 4, 8.0  # so many, within so many points of the best
TRIES = {2: 8, 3: 3, 4: 2}  # by number of players


def decide(view: View, seat: Seat, chance: Chance, out_of_time: Callable[[], bool]) -> AnyAction:
    moves = ranked(view, chance, out_of_time)[:CLOSE_MOVES]
    leads = {action: points for points, action in moves if points >= moves[0][0] - CLOSE}
    state = sample(view, chance)
    guesses = rival_bids(state, seat, chance) if view.phase == "bid" else repeat(state)
    for guess in islice(guesses, TRIES[len(view.players)] if len(leads) > 1 else 0):
        seed = chance.seed()
        tried = {it: leads[it] + _lead_later(guess, seat, it, seed) for it in leads if not out_of_time()}
        if len(tried) < len(leads):
            break
        leads = tried
    return max(leads, key=leads.__getitem__)


def _lead_later(state: State, seat: Seat, action: AnyAction, seed: str) -> float:
    end = end_after(state, seat, action, choose)
    return lead(next_round(end, Chance(seed), choose), seat)
