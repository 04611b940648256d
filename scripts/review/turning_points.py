"""Tries turning points on long play-outs, which share nothing with the review's search but `normal`'s habits:
they use the real rules and go on to the end of the game, with `normal` in every seat."""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from engine import registry
from engine.bots import Mind
from engine.chance import Chance
from engine.game import AnyGame
from engine.review import Estimate, Remark, lead
from engine.reviewing import review_of
from engine.seats import others
from engine.values import Action, Seat
from scripts.review.games import mixed_game, states_of

SAMPLED = 50
FROM_EACH_GAME = 4
# Play-outs come in pairs on one guess. They go on until the difference is this many standard errors.
PAIRS_AT_A_TIME, MOST_PAIRS, STANDARD_ERRORS = 40, 400, 3


def sampled(game: AnyGame, seed: str) -> Iterator[tuple[Any, Remark[Any]]]:
    """Turning points of `easy` and `normal`, at every number of seats, each with its player's view."""
    for number in count():
        chance = Chance(seed, number)
        match = mixed_game(game, game.min_seats + number % (game.max_seats - game.min_seats + 1), chance)
        began, review = time.process_time(), review_of(match)
        print(f"Reviewed a game of {match.setup.seats} in {time.process_time() - began:.1f} s")
        remarks, states = [it for seat in review.seats for it in seat.turning_points], list(states_of(match))
        for remark in chance.shuffled(remarks)[:FROM_EACH_GAME]:
            yield game.view(states[remark.move], remark.seat), remark


def difference(game: AnyGame, view: Any, remark: Remark[Any]) -> Estimate:
    gaps: list[float] = []
    while True:
        for number in range(len(gaps), len(gaps) + PAIRS_AT_A_TIME):
            better, worse = (
                _final_lead(game, view, remark.seat, it, number) for it in (remark.better, remark.worse)
            )
            gaps.append(better - worse)
        gap = Estimate.of(gaps)
        if abs(gap.mean) >= STANDARD_ERRORS * gap.error or len(gaps) >= MOST_PAIRS:
            return gap


def _final_lead(game: AnyGame, view: Any, seat: Seat, turn: tuple[Action, ...], number: int) -> float:
    state = game.sample(view, Chance("play-out", number))

    def normal_plays(mover: Seat) -> Any:
        plan = game.bot(Mind(game.view(state, mover), (), "normal", f"{number} {mover}"))
        return game.apply(state, mover, plan.action).state

    if game.shared_step(state) is not None:  # the rivals' sealed bids are made anew
        for rival in others(seat, len(view.players)):
            state = normal_plays(rival)
    for action in turn:
        state = game.apply(state, seat, action).state
    while (result := game.result(state)) is None:
        state = normal_plays(game.waiting_for(state)[0])
    return lead(result.scores, seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("da-luigi", "millesime"))
    parser.add_argument("--seed", default="turning points")
    flags = parser.parse_args()
    game, agreed = registry.games()[flags.game], 0
    for number, (view, remark) in enumerate(islice(sampled(game, flags.seed), SAMPLED), 1):
        gap = difference(game, view, remark)
        agreed += gap.mean > 0
        print(
            f"{remark.better[0].type} for {remark.worse[0].type}: the review says {remark.points:.1f}, "
            f"play-outs {gap.mean:.1f} ± {gap.error:.1f}. They agree in {agreed} of {number}",
            flush=True,
        )


if __name__ == "__main__":
    main()
