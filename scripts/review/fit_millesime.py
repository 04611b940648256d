"""Fits Millésime's weights and writes `bots/weights.py`.

It goes back from the last round. Careless games give positions of all kinds; `normal` plays one round
from each; and the assets before that round are fitted by least squares to the outlook after it.
"""

import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.chance import Chance
from engine.millesime import GAME
from engine.millesime.bots import EASY_SLACK, weights
from engine.millesime.bots.heuristic import good_moves
from engine.millesime.bots.outlook import assets
from engine.millesime.bots.search import BID_SLACK, next_round
from engine.millesime.components import ROUNDS
from engine.millesime.state import State
from engine.options import settle
from scripts.review.generated import rows_of, write_entries

GAMES = {2: 1500, 3: 800, 4: 600}  # by the number of seats
CARELESS, RANDOM = 0.25, 0.05  # the shares of such moves in the games that give the positions
RIDGE = 30.0


def fit(seats: int) -> list[tuple[float, ...]]:
    """By the number of rounds that follow the one that begins."""
    games = [_round_starts(seats, Chance("fit", seats, number)) for number in range(GAMES[seats])]
    fitted: list[tuple[float, ...]] = []
    for starts in reversed(list(zip(*games, strict=True))):
        ends = [
            next_round(state, Chance("round", number, state.round)) for number, state in enumerate(starts)
        ]
        gains = _scores(ends) - _scores(starts) + (_assets(ends) @ fitted[-1] if fitted else 0)
        features = _assets(starts)
        features = (features - features.mean(1, keepdims=True)).reshape(
            gains.size, -1
        )  # only differences count
        ridge = RIDGE * np.eye(features.shape[1])
        solved = np.linalg.solve(features.T @ features + ridge, features.T @ gains.ravel())
        fitted.append(tuple(round(weight, 2) + 0.0 for weight in solved.tolist()))
    return fitted


def _round_starts(seats: int, chance: Chance) -> list[State]:
    state = GAME.setup(settle(GAME.options, {}), seats, 0, chance.seed())
    starts = [state]
    while len(starts) < ROUNDS:
        seat, mood = GAME.waiting_for(state)[0], chance.fraction()
        view = GAME.view(state, seat)
        slack = EASY_SLACK if mood < RANDOM + CARELESS else BID_SLACK * (view.phase == "bid")
        action = chance.choice(GAME.legal(view) if mood < RANDOM else good_moves(view, seat, slack))
        state = GAME.apply(state, seat, GAME.resolve(action)).state
        if state.round > len(starts):
            starts.append(state)
    return starts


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
