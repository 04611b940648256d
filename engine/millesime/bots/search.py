"""The `hard` player: tries each promising move, plays the round out as `normal` would, and weighs the result.

Once the bids are shown nothing is hidden, so one play-out per move is enough. A bid is tried against several
guesses at the rivals' bids.
"""

from collections.abc import Callable

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid, Done
from engine.millesime.bots.heuristic import choose, good_moves, rated
from engine.millesime.bots.outlook import lead
from engine.millesime.legal import blocks
from engine.millesime.rules import apply
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.millesime.view import view as view_of
from engine.values import Seat, without

MOVES_TRIED = 16
# By number of players, since a round among four takes longer to play out.
PAIRS_TRIED = {2: 20, 3: 10, 4: 6}
JOKERS_TRIED = (0, 1, 3)
GUESSES = (2, 3, 5)  # in each heat; the better third of the bids goes on to the next
RIVAL_SLACK = 3.0  # how many points below its best bid a rival is thought to go


def search(view: View, seat: Seat, chance: Chance, out_of_time: Callable[[], bool]) -> AnyAction:
    state = sample(view, chance)
    if view.phase == "bid":
        return _best_bid(state, seat, chance, out_of_time)
    moves = [action for _, action in rated(view, seat)[:MOVES_TRIED]]
    if view.phase == "transfer":
        moves.append(Done())  # even if it is not among the best
    if view.phase in ("transfer", "chef"):
        moves += blocks(view, seat)
    return _ranked(dict.fromkeys(moves, 0.0), [state], seat, out_of_time)[0]


def _best_bid(state: State, seat: Seat, chance: Chance, out_of_time: Callable[[], bool]) -> AnyAction:
    liked = [action.tiles for _, action in rated(view_of(state, seat), seat) if isinstance(action, Bid)]
    held = state.players[seat].jokers
    bids: list[AnyAction] = [
        Bid(tiles, min(held, jokers))
        for tiles in liked[: PAIRS_TRIED[len(state.players)]]
        for jokers in JOKERS_TRIED
    ]
    likely = {
        rival: good_moves(view_of(state, rival), rival, RIVAL_SLACK) for rival in without(state.order, seat)
    }

    def guess() -> State:
        guessed = state
        for rival, theirs in likely.items():
            guessed = apply(guessed, rival, chance.choice(theirs)).state
        return guessed

    leads = dict.fromkeys(bids, 0.0)
    for guesses in GUESSES:
        bids = _ranked(leads, [guess() for _ in range(guesses)], seat, out_of_time)
        leads = {bid: leads[bid] for bid in bids[: len(bids) // 3 + 1]}
    return bids[0]


def _ranked(
    leads: dict[AnyAction, float], states: list[State], seat: Seat, out_of_time: Callable[[], bool]
) -> list[AnyAction]:
    """Add to each move the lead that it gives from each state, and list those tried, best first."""
    tried: list[AnyAction] = []
    for action in leads:
        if tried and out_of_time():
            break
        leads[action] += sum(lead(_played_out(apply(state, seat, action).state), seat) for state in states)
        tried.append(action)
    return sorted(tried, key=leads.__getitem__, reverse=True)


def _played_out(state: State) -> State:
    while (seat := state.turn) is not None:
        state = apply(state, seat, choose(view_of(state, seat), seat)).state
    return state
