"""`hard` against a rival that the arena lacks, at two players. Each deal is played from both seats."""

import argparse
import time
from statistics import fmean
from typing import Any

from app.cli.arena import wilson
from engine import registry
from engine.arena import Contender, bot
from engine.bots import Plan
from engine.chance import Chance
from engine.millesime.actions import Bid
from engine.millesime.bots.search import ranked
from engine.millesime.components import WINE, Pair, bid_total
from engine.millesime.legal import pairs_in
from engine.millesime.view import View
from engine.values import Event
from scripts.review.games import played
from scripts.review.released import released_hard


def high_bidder(view: View, events: tuple[Event, ...], whim: str) -> Plan:
    """A rival that `hard` does not model, since `hard` expects `normal` in every seat.

    It bids a whole order while it has one, and its dearest, with a joker. All its other moves are searched.
    """
    assert view.you is not None
    own, chance = view.players[view.you], Chance(whim, len(events))
    if view.phase != "bid":
        return Plan(ranked(view, chance)[0][1])
    assert own.tiles is not None and own.jokers is not None

    def liking(tiles: Pair) -> tuple[bool, int]:
        return tiles[0] != tiles[1] and WINE[tiles[0]].column == WINE[tiles[1]].column, bid_total(tiles)

    return Plan(Bid(max(pairs_in(own.tiles), key=liking), min(1, own.jokers)))


RIVALS: dict[str, Contender] = {"da-luigi": released_hard, "millesime": high_bidder}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(RIVALS))
    parser.add_argument("--games", type=int, default=200)
    flags = parser.parse_args()
    game, thinking = registry.games()[flags.game], []

    def hard(view: Any, events: tuple[Event, ...], whim: str) -> Plan:
        began = time.process_time()
        plan = bot(game, "hard")(view, events, whim)
        thinking.append(time.process_time() - began)
        return plan

    leads = []
    for number in range(flags.games):
        deal, seat = divmod(number, 2)
        contenders = [RIVALS[game.id], hard] if seat else [hard, RIVALS[game.id]]
        result = played(game, contenders, Chance("duel", deal)).result
        assert result is not None
        leads.append(result.scores[seat] - result.scores[1 - seat])
        if len(leads) % 20 == 0 or len(leads) == flags.games:
            wins, ties = sum(lead > 0 for lead in leads), leads.count(0)
            share = (wins + ties / 2) / len(leads)
            low, high = wilson(share, len(leads))
            print(
                f"{len(leads)} games: won {wins}, tied {ties}: {share:.1%} ({low:.1%} to {high:.1%}), by "
                f"{fmean(leads):.1f} points. A move took {fmean(thinking):.3f} s, "
                f"at most {max(thinking):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
