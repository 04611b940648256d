"""What the review says that a random player, `normal` and `hard` give up."""

import argparse
import time
from collections import defaultdict
from itertools import combinations

from engine import registry
from engine.chance import Chance
from engine.review import Estimate
from engine.reviewing import review_of
from scripts.review.games import any_edition, contender, played

PLAYERS = ("random", "normal", "hard")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("da-luigi", "millesime"))
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument(
        "--duels", action="store_true", help="two at a table, in every pairing, and not three"
    )
    flags = parser.parse_args()
    game, losses, seconds = registry.games()[flags.game], defaultdict(list), []
    for number in range(flags.games):
        chance = Chance("losses", number)
        for names in combinations(PLAYERS, 2) if flags.duels else [chance.shuffled(PLAYERS)]:
            match = played(game, [contender(game, it) for it in names], chance, **any_edition(game, chance))
            began = time.process_time()
            for name, seat in zip(names, review_of(match).seats, strict=True):
                losses[name].append(seat.loss)
            seconds.append(time.process_time() - began)
    for name in PLAYERS:
        loss = Estimate.of(losses[name])
        print(f"{game.id}: {name} gives up {loss.mean:.1f} ± {loss.error:.1f} points a game")
    print(f"The slowest review took {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
