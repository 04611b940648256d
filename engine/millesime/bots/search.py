"""The search of `hard` and of the review: it tries each promising move, plays the round out by the rules
of thumb, and weighs the result. A bid is tried against several guesses at the rivals' bids.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from operator import itemgetter

from msgspec.structs import replace

from engine.bots import never
from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid, Done
from engine.millesime.bots.bids import likely_pairs
from engine.millesime.bots.heuristic import by_thumb, good_moves, rated
from engine.millesime.bots.normal import choose
from engine.millesime.bots.play_outs import Chooser, lead_after
from engine.millesime.bots.worth import Rated
from engine.millesime.legal import blocks
from engine.millesime.rules import apply
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.millesime.view import view as view_of
from engine.values import Seat, without

MOVES_TRIED = 16
FINALISTS = 4  # in a duel, so many moves are played out again, with `normal` in both seats
# By number of players, since a round among four takes longer to play out.
PAIRS_TRIED = {2: 20, 3: 10, 4: 6}
JOKERS_TRIED = (0, 1, 3)
GUESSES = (2, 3, 5)  # in each heat; the better third of the bids goes on to the next
RIVAL_SLACK = 3.0  # how many points below its best bid a rival is thought to go


def ranked(view: View, chance: Chance, out_of_time: Callable[[], bool] = never) -> list[Rated]:
    """The best moves first, each after the lead that it should give."""
    state, seat = sample(view, chance), view.you
    assert seat is not None
    if view.phase == "bid":
        return _ranked_bids(state, seat, chance, out_of_time)
    moves = [action for _, action in rated(view, seat)[:MOVES_TRIED]]
    if view.phase == "transfer":
        moves.append(Done())  # even if it is not among the best
    if view.phase in ("transfer", "chef"):
        moves += blocks(view, seat)
    heat = _ranked(dict.fromkeys(moves, 0.0), [state], seat, out_of_time)
    if len(view.players) > 2:
        return heat
    return _ranked({action: 0.0 for _, action in heat[:FINALISTS]}, [state], seat, out_of_time, choose)


def _ranked_bids(state: State, seat: Seat, chance: Chance, out_of_time: Callable[[], bool]) -> list[Rated]:
    view, held = view_of(state, seat), state.players[seat].jokers
    bids = [action for _, action in rated(view, seat) if isinstance(action, Bid)]
    liked = [*dict.fromkeys([bid.tiles for bid in bids] + likely_pairs(view, seat))]
    leads: dict[AnyAction, float] = {
        Bid(tiles, min(held, jokers)): 0.0
        for tiles in liked[: PAIRS_TRIED[len(state.players)]]
        for jokers in JOKERS_TRIED
    }
    leads.setdefault(bids[0], 0.0)
    guessed = rival_bids(state, seat, chance)
    for guesses in GUESSES:
        heat = _ranked(leads, list(islice(guessed, guesses)), seat, out_of_time)
        leads = {bid: points for points, bid in heat[: len(heat) // 3 + 1]}
    return [(points / sum(GUESSES), bid) for points, bid in heat]


def rival_bids(state: State, seat: Seat, chance: Chance, slack: float = RIVAL_SLACK) -> Iterator[State]:
    """Guesses without end, in which all have bid but this seat. The real sealed bids play no part."""
    state = replace(state, players=tuple(replace(player, bid=None) for player in state.players))
    likely = {rival: good_moves(view_of(state, rival), rival, slack) for rival in without(state.order, seat)}
    while True:
        guessed = state
        for rival, theirs in likely.items():
            guessed = apply(guessed, rival, chance.choice(theirs)).state
        yield guessed


def _ranked(
    leads: dict[AnyAction, float],
    states: list[State],
    seat: Seat,
    out_of_time: Callable[[], bool],
    chooser: Chooser = by_thumb,
) -> list[Rated]:
    """Add to each move's lead what it gives from each state, and list those tried, best first."""
    tried: list[Rated] = []
    for action, sofar in leads.items():
        if tried and out_of_time():
            break
        tried.append((sofar + sum(lead_after(state, seat, action, chooser) for state in states), action))
    return sorted(tried, key=itemgetter(0), reverse=True)
