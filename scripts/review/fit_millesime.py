"""Fits Millésime's weights and writes `bots/weights.py`.

Games are played by the rules of thumb. Then, back from the last round, the assets before each round are
fitted by least squares to the outlook after it.
"""

import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.chance import Chance
from engine.millesime import GAME
from engine.millesime.bots import weights
from engine.millesime.bots.outlook import Assets, assets
from engine.millesime.bots.play_outs import next_round
from engine.millesime.components import JOKERS, TRANSFERS
from engine.millesime.state import State
from engine.options import settle
from scripts.review.generated import rows_of, write_entries

GAMES = {2: 1200, 3: 600, 4: 400}  # by the number of seats
DEALT_ANEW = 0.2  # the odds, before each round, for each of a seat's kinds of joker and its black bottle
# How hard a round's weights are drawn towards the next round's: always, and for each unit of the evidence.
RIDGE, SMOOTHING = 5.0, 0.02


def fit(seats: int) -> list[tuple[float, ...]]:
    """By the number of rounds that follow the one that begins."""
    games = [_rounds(seats, Chance("fit", seats, number)) for number in range(GAMES[seats])]
    fitted: list[tuple[float, ...]] = []
    following = np.zeros(len(Assets._fields))
    for rounds in reversed(list(zip(*games, strict=True))):
        starts, ends = zip(*rounds, strict=True)
        gains = _scores(ends) - _scores(starts) + _assets(ends) @ following
        held = _assets(starts)
        features = (held - held.mean(1, keepdims=True)).reshape(gains.size, -1)  # only differences count
        pull = RIDGE + SMOOTHING * (features**2).sum(0)
        solved = np.linalg.solve(
            features.T @ features + np.diag(pull), features.T @ gains.ravel() + pull * following
        )
        following = solved.round(2) + 0.0  # no minus zero
        fitted.append(tuple(following.tolist()))
    return fitted


def _rounds(seats: int, chance: Chance) -> list[tuple[State, State]]:
    """The start and the end of each round of a game."""
    state, rounds = GAME.setup(settle(GAME.options, {}), seats, 0, chance.seed()), []
    while state.phase != "over":
        start = _varied(state, chance)
        state = next_round(start, chance)
        rounds.append((start, state))
    return rounds


def _varied(state: State, chance: Chance) -> State:
    """Sound players all spend their jokers at one pace, which would not show what it costs to have none."""
    for seat in range(len(state.players)):
        most = state.rounds - state.round + 4
        if chance.fraction() < DEALT_ANEW:
            state = state.with_player(seat, transfers=chance.below(min(most, TRANSFERS) + 1))
        if chance.fraction() < DEALT_ANEW:
            jokers = chance.below(min(most, JOKERS) + 1)
            state = state.with_player(seat, jokers=jokers, jokers_played=JOKERS - jokers)
        if chance.fraction() < DEALT_ANEW:
            state = state.with_player(seat, cognac=not state.players[seat].cognac)
    return state


def _scores(states: Sequence[State]) -> NDArray[np.float64]:
    return np.array([state.scores for state in states], float)


def _assets(states: Sequence[State]) -> NDArray[np.float64]:
    return np.array([[assets(state, seat) for seat in range(len(state.players))] for state in states], float)


def main() -> None:
    table = {}
    for seats in GAMES:
        table[seats] = fit(seats)
        print(f"{seats} players: fitted after {time.process_time():.0f} s", flush=True)
    about = "Points for each of a seat's `Assets`: by the number of seats, then by the rounds after this one."
    write_entries(
        weights, about, "fit_millesime", "WEIGHTS: dict[int, tuple[tuple[float, ...], ...]]", rows_of(table)
    )


if __name__ == "__main__":
    main()
