"""Fits Da Luigi's weights to self-play, by temporal differences, and writes `bots/weights.py`."""

import time
from itertools import product

import numpy as np

from engine.chance import Chance
from engine.da_luigi import GAME
from engine.da_luigi.bots import weights
from engine.da_luigi.bots.experience import FINISHED, HOSTING, STAGES, VISITED, Experience
from engine.da_luigi.bots.playouts.games import Games, leads
from engine.da_luigi.bots.playouts.guesses import Guesses, Hidden
from engine.da_luigi.bots.playouts.restaurants import POINT, Array, Restaurants, seated
from engine.da_luigi.bots.playouts.worths import Appraiser
from engine.da_luigi.bots.position import position_of
from engine.da_luigi.bots.taste import Taste
from engine.da_luigi.cards import DECK
from engine.da_luigi.components import ALL_CUBES
from engine.options import settle
from scripts.review.generated import rows_of, write_entries

ROUNDS = 10
DEALS, GUESSES = 200, 10  # each round plays each deal with so many piles and bags
MOST_TURNS = 20  # for each player; a player who knows nothing yet may put off welcoming for ever
TRACE = 0.7  # the λ of TD(λ)
MEMORY = 0.6  # how much of the earlier rounds counts in each fit
RIDGE = 20.0
WEIGHTS = 26  # in a taste
HIDDEN = Hidden(DECK, ALL_CUBES)

# Worth is linear in the weights, so a taste with a single weight of 1 measures that feature.
_FEATURES = Appraiser([Taste.of(row) for row in np.eye(WEIGHTS).tolist()], most_points=5, most_missing=4)


class Regression:
    """Least squares over all the rounds so far, of which the older count for less."""

    def __init__(self, size: int) -> None:
        self._products, self._moments = np.zeros((size, size)), np.zeros(size)

    def add(self, features: Array, targets: Array) -> None:
        self._products += features @ features.T
        self._moments += features @ targets

    def solve(self) -> Array:
        fitted = np.linalg.solve(self._products + RIDGE * np.eye(len(self._moments)), self._moments)
        self._products *= MEMORY
        self._moments *= MEMORY
        return fitted


def fit(edition: str, seats: int) -> list[list[int]]:
    """It begins knowing nothing but the score."""
    rows = np.zeros((FINISHED, WEIGHTS))
    newcomers = np.zeros(STAGES)
    between_turns = [Regression(WEIGHTS) for _ in range(STAGES)]
    before_welcomes = [Regression(2 * WEIGHTS) for _ in range(STAGES)]
    for number in range(ROUNDS):
        games = new_games(edition, seats, Experience.of(_rounded(rows, newcomers)), Chance("fit", number))
        newcomers = _learn(games, edition, between_turns, before_welcomes, Chance("newcomers", number))
        for stage in range(STAGES):
            rows[stage] = between_turns[stage].solve()
            rows[[HOSTING + stage, VISITED + stage]] = before_welcomes[stage].solve().reshape(2, -1)
    return _rounded(rows, newcomers)


def new_games(edition: str, seats: int, experience: Experience, chance: Chance, deals: int = DEALS) -> Games:
    options = settle(GAME.options, {"edition": edition})
    states = [GAME.setup(options, seats, seats - 1, chance.seed()) for _ in range(deals)]
    positions = [position_of(GAME.view(state, 0)) for state in states]
    return Games(positions, HIDDEN, GUESSES, chance, experience, shared=False)


def _learn(
    games: Games,
    edition: str,
    between_turns: list[Regression],
    before_welcomes: list[Regression],
    chance: Chance,
) -> Array:
    """Play the games to their end, and add them to the regressions. Gives the newcomers' average worth."""
    turns: list[tuple[Array, Array, Array, Array]] = []
    gains, counts = np.zeros(STAGES), np.zeros(STAGES)
    while not games.over and len(turns) < MOST_TURNS * games.seats:
        stage, tastes, gained = games.stage(games.pile), games.tastes(), games.restaurants.gained.copy()
        features = _features(games) * (tastes != FINISHED)
        turns.append((stage, features, gained, games.worths()))
        gains += np.bincount(stage, _newcomer_gain(games, edition, stage, chance), STAGES)
        counts += np.bincount(stage, minlength=STAGES)

        welcomed = games.repeated(1)
        welcomed.welcome()
        own = features[:, games.turn]
        both = np.concatenate([own, (own - features.sum(1)) / (games.seats - 1)])
        targets = leads(welcomed.worths() - gained)[games.turn] / POINT
        for at in range(1, STAGES):
            before_welcomes[at].add(both[:, stage == at], targets[stage == at])
        games.play_by_taste()

    outcome = games.worths().astype(float)
    for stage, features, gained, worths in reversed(turns):
        # Only the differences between the seats count.
        features, targets = features - features.mean(1, keepdims=True), (outcome - gained) / POINT
        for at in range(STAGES):
            between_turns[at].add(
                features[..., stage == at].reshape(WEIGHTS, -1), targets[:, stage == at].ravel()
            )
        outcome = TRACE * outcome + (1 - TRACE) * worths
    averages: Array = gains / counts / POINT
    return averages


def _features(games: Games) -> Array:
    """By weight, seat and game."""
    guests, store, gained = games.restaurants
    unscored = Restaurants(guests, store, np.zeros_like(gained))
    features = np.array([_FEATURES.worths(unscored, np.array([[weight]])) for weight in range(WEIGHTS)])
    features[:, games.turn] += _FEATURES.tempo[:, None]
    scaled: Array = features / POINT
    return scaled


def _newcomer_gain(games: Games, edition: str, stage: Array, chance: Chance) -> Array:
    count = len(stage)
    guesses = Guesses(HIDDEN, edition == "full", 1, count, chance)
    guest, place, special = guesses.card(np.arange(count), np.ones(count, int))
    after = seated(games.restaurants, guest[:, None], place[None])
    gains = games.appraiser.worths(after, stage[None]) - games.appraiser.worths(
        games.restaurants, stage[None]
    )
    average: Array = gains.mean(0) + special
    return average


def _rounded(rows: Array, newcomers: Array) -> list[list[int]]:
    return [[round(weight * POINT) for weight in row] for row in (*rows, newcomers)]


def main() -> None:
    table = {}
    for edition, seats in product(("basic", "full"), (2, 3)):
        table[edition, seats] = [tuple(row) for row in fit(edition, seats)]
        print(f"{edition}, {seats} players: fitted after {time.process_time():.0f} s", flush=True)
    about = "The weights of `hard` and the review, by edition and seats. `experience.py` reads them."
    head = "WEIGHTS: dict[tuple[str, int], tuple[tuple[int, ...], ...]]"
    write_entries(weights, about, "fit_da_luigi", head, rows_of(table))


if __name__ == "__main__":
    main()
