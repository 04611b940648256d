"""Trains Da Luigi's network by self-play, on top of the fitted tastes, and writes `playouts/network.npz`."""

import time
import warnings
from collections import deque
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

from engine.chance import Chance
from engine.da_luigi.bots.experience import experience_of
from engine.da_luigi.bots.playouts.choosing import AS_IT_IS, IF_WELCOMING, STALLS_TRIED, prospects, take_turn
from engine.da_luigi.bots.playouts.features import inputs
from engine.da_luigi.bots.playouts.games import Games
from engine.da_luigi.bots.playouts.network import FILE, Network
from engine.da_luigi.bots.playouts.restaurants import POINT, Array
from scripts.review.fit_da_luigi import MOST_TURNS, new_games

ROUNDS = 100
# The deals of each round, by the number of seats. Each is played with ten piles and bags.
DEALS = {2: 150, 3: 30, 4: 15}
EDITIONS = ("basic", "full", "basic")  # they take turns
LAYERS = (128, 32)
RATE = 0.002  # of learning, at first. It falls evenly to almost nothing
ROUNDS_KEPT = 3  # a round is learnt from so many times
TRACE = 0.6  # the λ of TD(λ)
WHIM = 0.3  # points by which a player misjudges a move at most, so that worse moves are seen too


def self_play(games: Games, network: Network, generator: np.random.Generator) -> tuple[Array, Array]:
    """Plays the games to their end. Gives the network's inputs and the outputs wanted, a row for each."""
    turns: list[tuple[Array, ...]] = []
    count = len(games.pile)
    while not games.over and len(turns) < MOST_TURNS * games.seats:
        playing, seen = games.turns_left > 0, inputs(games)
        by_taste = np.stack([games.worths(), games.welcome_worths()]) / POINT
        expected = by_taste[AS_IT_IS] + network.outputs(seen)[AS_IT_IS]
        games.refill_market()
        # The network is asked both before a refill and after it.
        seen[..., ::2] = inputs(games)[..., ::2]
        welcomed = games.repeated(1)
        welcomed.welcome()
        welcome = np.where(games.pile > 0, prospects(welcomed, network), by_taste[IF_WELCOMING])
        best = take_turn(games, network, generator.uniform(-WHIM, WHIM, (STALLS_TRIED + 1, count)))
        turns.append((playing, seen, by_taste, expected, best, welcome))

    all_seen, all_wanted, surprise = [], [], np.zeros(count)
    for playing, seen, by_taste, expected, best, welcome in reversed(turns):
        outcome = best + TRACE * surprise
        surprise = (outcome - expected) * playing
        wanted = np.stack([outcome, welcome]) - by_taste
        wanted -= wanted.mean(1, keepdims=True)  # only the differences between the seats count
        all_seen.append(seen[..., playing].reshape(len(seen), -1).T)
        all_wanted.append(wanted[..., playing].reshape(len(wanted), -1).T)
    return np.concatenate(all_seen), np.concatenate(all_wanted, dtype=np.float32)


def round_of_games(number: int) -> list[Games]:
    tables = []
    for seats, deals in DEALS.items():
        edition = EDITIONS[(number + seats) % len(EDITIONS)]
        experience = experience_of(edition == "full", seats)
        tables.append(new_games(edition, seats, experience, Chance("train", number, seats), deals))
    return tables


def train() -> Network:
    """It begins with a network that corrects nothing."""
    network = Network([np.zeros((len(inputs(round_of_games(0)[0])) + 1, 2), np.float32)])
    model = MLPRegressor(hidden_layer_sizes=LAYERS, batch_size=512, max_iter=1, warm_start=True)
    generator, kept = np.random.default_rng(0), deque[tuple[Array, Array]](maxlen=ROUNDS_KEPT * len(DEALS))
    for number in range(ROUNDS):
        kept.extend(self_play(games, network, generator) for games in round_of_games(number))
        model.set_params(learning_rate_init=RATE * (1 - number / ROUNDS), random_state=number)
        model.fit(*map(np.concatenate, zip(*kept, strict=True)))
        network = Network([np.vstack(layer) for layer in zip(model.coefs_, model.intercepts_, strict=True)])
        print(f"Round {number + 1}: loss {model.loss_:.4f}, after {time.process_time():.0f} s", flush=True)
    return network


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)  # each round makes one pass, on purpose
    with threadpool_limits(1):  # so that sums come out the same on any number of cores
        network = train()
    np.savez(Path(str(FILE)), *(layer.astype(np.float16) for layer in network.layers))


if __name__ == "__main__":
    main()
