"""`tablee arena`: bots against each other, and how often each wins."""

import argparse
import multiprocessing
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeAlias

from tqdm import tqdm

from app.cli.flags import Parser, whole_number
from engine import registry
from engine.arena import bot, play_out, random_play
from engine.bots import LEVELS
from engine.chance import Chance
from engine.errors import Malformed
from engine.game import AnyGame
from engine.match import Setup
from engine.options import settle

_CONTENDERS = ("random", *LEVELS)
_STANDARD_PAIRS = (("normal", "random"), ("hard", "normal"))
_STANDARD_PLAYERS = (2, 4)
_Z = NormalDist().inv_cdf(0.975)

_Winners: TypeAlias = list[str]
_Map: TypeAlias = Callable[[Callable[[int], _Winners], range], Iterable[_Winners]]


class Bout(NamedTuple):
    game: str
    options: dict[str, str | int]
    contenders: tuple[str, ...]  # one for each seat
    seed: str

    def seating(self, number: int) -> tuple[tuple[str, ...], Setup]:
        """Everyone moves on by one seat each game, and the first seat by one each full turn."""
        seats = len(self.contenders)
        turns, shift = divmod(number, seats)
        setup = Setup(self.options, seats, turns % seats, Chance(self.seed, number).seed())
        return self.contenders[shift:] + self.contenders[:shift], setup


def main(arguments: Sequence[str]) -> None:
    parser = _parser()
    flags = parser.parse_args(arguments)
    try:
        bouts = list(_bouts(flags))
    except Malformed as error:
        parser.error(str(error))
    print(f"Share of {flags.games} games won, with its 95% interval. A shared win is split.", flush=True)
    with (
        _workers(flags.jobs) as each,
        tqdm(total=len(bouts) * flags.games, unit="game", leave=False, disable=None) as progress,
    ):
        for bout in bouts:
            outcomes = []
            for winners in each(partial(_play, bout), range(flags.games)):
                outcomes.append(winners)
                progress.update()
            progress.write(row(bout, outcomes))
            sys.stdout.flush()


def row(bout: Bout, outcomes: Sequence[_Winners]) -> str:
    """Contenders of one kind count together."""
    wins: defaultdict[str, Fraction] = defaultdict(Fraction)
    for winners in outcomes:
        for winner in winners:
            wins[winner] += Fraction(1, len(winners))
    cells = []
    for contender in dict.fromkeys(bout.contenders):
        share, seats = float(wins[contender] / len(outcomes)), bout.contenders.count(contender)
        low, high = wilson(share, len(outcomes))
        cells.append(f"{seats} {contender:6} {share:6.1%} {f'({low:.1%} to {high:.1%})':17}")
    return f"{bout.game:10} {len(bout.contenders)} players   {'  '.join(cells)}".rstrip()


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    pull = _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def _play(bout: Bout, number: int) -> _Winners:
    game, (seated, setup) = registry.games()[bout.game], bout.seating(number)
    bots = {"random": random_play(game)} | {str(level): bot(game, level) for level in LEVELS}
    result = play_out(game, setup, [bots[contender] for contender in seated]).result
    assert result is not None
    return [seated[seat] for seat in result.winners]


@contextmanager
def _workers(jobs: int) -> Iterator[_Map]:
    if jobs == 1:
        yield map
    else:  # Ctrl-C is left to this process, which ends the others
        ignore = (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore) as pool:
            yield pool.imap_unordered


def _bouts(flags: argparse.Namespace) -> Iterator[Bout]:
    if flags.option and not flags.game:
        raise Malformed("options belong to one game. Name it with --game")
    for game in [registry.games()[flags.game]] if flags.game else registry.games().values():
        options = settle(game.options, dict(flags.option))
        usual = [len(flags.contenders)] if flags.contenders else _standard_players(game)
        for players in [flags.players] if flags.players else usual:
            if not game.min_seats <= players <= game.max_seats:
                raise Malformed(f"{game.id} is for {game.min_seats} to {game.max_seats} players")
            for named in [flags.contenders] if flags.contenders else _STANDARD_PAIRS:
                if len(named) > players:
                    raise Malformed(f"{len(named)} contenders do not fit at {players} seats")
                yield Bout(game.id, options, (*named, *[named[-1]] * (players - len(named))), flags.seed)


def _standard_players(game: AnyGame) -> list[int]:
    return [players for players in _STANDARD_PLAYERS if game.min_seats <= players <= game.max_seats]


def _option(text: str) -> tuple[str, str | int]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("must be like NAME=VALUE")
    return name, int(value) if value.isdecimal() else value


def _seed(text: str) -> str:
    if not (text.isascii() and 0 < len(text) <= 64):
        raise argparse.ArgumentTypeError("must be 1 to 64 ASCII characters")
    return text


def _parser() -> Parser:
    parser = Parser(
        prog="tablee arena",
        description="Play bots against each other, with seats rotated, and print how often each wins.",
        epilog="Without flags: in each game, normal against random and hard against normal, "
        "at two and at four players. The same flags always give the same figures.",
    )
    add = parser.add_argument
    add("--game", choices=list(registry.games()), help="which game (default: each in turn)")
    add("--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help="one of the game's")
    add("--contenders", nargs="+", choices=_CONTENDERS, metavar="BOT", help=", ".join(_CONTENDERS))
    add("--players", type=whole_number, metavar="N", help="the last contender fills the seats left over")
    add("--games", type=whole_number, default=200, metavar="N", help="games for each row (default: 200)")
    add("--seed", type=_seed, default="arena", metavar="WORD", help="fixes the deals (default: arena)")
    add("--jobs", type=whole_number, default=os.cpu_count() or 1, metavar="N", help="(default: one a core)")
    return parser
