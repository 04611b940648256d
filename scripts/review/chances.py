"""The chances to win. `fit` writes each game's `doubts.py`; `check` tries them on held-out games."""

import argparse
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from engine import registry
from engine.chance import Chance
from engine.game import AnyGame
from engine.review import Doubt, Forecast
from scripts.review.games import mixed_game, states_of
from scripts.review.generated import write_entries

FIT_GAMES = 500  # for each number of seats
CHECK_GAMES = 2000
POSITIONS = 8  # drawn from each game
WELL_FILLED = 200  # forecasts in a tenth

_SCORES: dict[str, Callable[[Any], Sequence[float]]] = {
    "garcon": lambda state: [-bill.total for bill in state.bills],
    "da-luigi": lambda state: [restaurant.score for restaurant in state.restaurants],
    "millesime": lambda state: state.scores,
}


class Sample(NamedTuple):
    forecast: Forecast
    by_score: Forecast  # the same, with the scores in place of the points
    won: tuple[float, ...]  # by seat; a shared win is split


def samples_of(game: AnyGame, seats: int, chance: Chance, **options: int) -> list[Sample]:
    match = mixed_game(game, seats, chance, **options)
    assert game.analyser is not None and match.result is not None
    winners = match.result.winners
    won = tuple((seat in winners) / len(winners) for seat in range(seats))
    states = chance.shuffled(states_of(match))[:POSITIONS]
    forecasts = [(game.analyser.forecast(state), tuple(_SCORES[game.id](state))) for state in states]
    return [Sample(forecast, replace(forecast, points=scores), won) for forecast, scores in forecasts]


def likeliest_doubt(forecasts: Sequence[Forecast], won: Sequence[tuple[float, ...]]) -> Doubt:
    """By maximum likelihood, on a grid whose steps are 15% apart."""
    points = np.array([np.subtract(it.points, max(it.points)) / it.unit for it in forecasts]).T
    left, wins = np.array([it.left for it in forecasts]), np.array(won).T

    def surprise(doubt: Doubt) -> float:
        scaled = points / np.sqrt(doubt.at_the_end + doubt.growth * left)
        return float((np.log(np.exp(scaled).sum(0)) - (wins * scaled).sum(0)).sum())

    grid = [round(0.02 * 1.15**step, 3) for step in range(75)]
    return min((Doubt(*pair) for pair in product(grid[::2], grid)), key=surprise)


def fit(game: AnyGame) -> None:
    doubts = {}
    for seats in range(game.min_seats, game.max_seats + 1):
        samples = [it for n in range(FIT_GAMES) for it in samples_of(game, seats, Chance("fit", seats, n))]
        doubts[seats] = likeliest_doubt([it.forecast for it in samples], [it.won for it in samples])
    module = import_module(f"engine.{game.id.replace('-', '_')}.doubts")
    about = "How far games stray from their forecasts, by the number of seats."
    entries = [f"{seats}: {doubt!r}," for seats, doubt in doubts.items()]
    write_entries(module, about, "chances fit", "from engine.review import Doubt\n\nDOUBTS", entries)
    print(game.id, doubts, f"after {time.process_time():.0f} s", flush=True)


def check(game: AnyGame, **options: int) -> None:
    """The score alone gets the doubt that suits these very games best, which can only flatter it."""
    assert game.analyser is not None
    counts = range(game.min_seats, game.max_seats + 1)
    rows: list[tuple[float, float, float]] = []  # a seat's chance, that by the score alone, and its win
    for offset, seats in enumerate(counts):
        numbers = range(offset, CHECK_GAMES, len(counts))
        samples = [
            it for number in numbers for it in samples_of(game, seats, Chance("held out", number), **options)
        ]
        plain = likeliest_doubt([it.by_score for it in samples], [it.won for it in samples])
        for it in samples:
            chances = it.forecast.chances(game.analyser.doubts[seats])
            rows += zip(chances, it.by_score.chances(plain), it.won, strict=True)
    given, by_score, won = np.array(rows).T
    print(f"{game.id}: Brier score {np.mean((given - won) ** 2):.4f}, by the score alone", end=" ")
    print(f"{np.mean((by_score - won) ** 2):.4f}, after {time.process_time():.0f} s")
    for tenth in range(10):
        inside = np.minimum(given * 10, 9).astype(int) == tenth
        if inside.sum() >= WELL_FILLED:
            print(
                f"  given {given[inside].mean():5.1%}, won {won[inside].mean():5.1%} of {inside.sum()}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("fit", "check"))
    parser.add_argument("--game", choices=list(_SCORES), action="append")
    parser.add_argument("--rounds", type=int, help="check short games of Millésime instead")
    flags = parser.parse_args()
    options = {"rounds": flags.rounds} if flags.rounds else {}
    for name in ["millesime"] if options else flags.game or _SCORES:
        if flags.task == "fit":
            fit(registry.games()[name])
        else:
            check(registry.games()[name], **options)


if __name__ == "__main__":
    main()
