"""Counts the hand-offs of Millésime played over days: `python -m benchmarks.hand_offs`.

A hand-off is a visit that the game needs: it waits, and someone must come. Whoever has waited longest comes,
moves for as long as it is their turn, makes their choices in advance from what they can see, and leaves.
Everyone decides as the `normal` bot would, and every command goes through a real table.
"""

import argparse
from collections.abc import Callable, Iterable
from statistics import mean
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from app.tables import entries
from app.tables.commands.base import SYSTEM, Caller, CommandContext
from app.tables.commands.hosting import Start
from app.tables.commands.opening import Open
from app.tables.commands.planning import ChangePlan
from app.tables.commands.playing import Play
from app.tables.commands.seating import Join
from app.tables.progress import match_of
from app.tables.table import Table
from engine.bots import Mind
from engine.chance import Chance
from engine.millesime import GAME
from engine.millesime.bots.worth import pair_worths
from engine.millesime.components import WINE
from engine.millesime.plan import next_draft, next_screen
from engine.millesime.view import View
from engine.values import Seat, with_item

# From a seat's view and a seed for its chance: some choices of a plan.
Habit: TypeAlias = Callable[[View, Seat, str], dict[str, Any]]


def wishes(view: View, seat: Seat, whim: str) -> dict[str, Any]:
    """All the wines, by what a tile of each is worth to the player."""
    if (round_ := next_draft(view)) is None:
        return {}
    worths = pair_worths(view, seat, tuple((wine, wine) for wine in WINE))
    return {"wishes": {"round": round_, "wines": sorted(WINE, key=lambda wine: -worths[wine, wine])}}


def next_bid(view: View, seat: Seat, whim: str) -> dict[str, Any]:
    if (screen := next_screen(view)) is None:
        return {}
    player = replace(view.players[seat], tiles=screen.tiles, jokers=screen.jokers)
    then = replace(view, phase="bid", round=screen.round, players=with_item(view.players, seat, player))
    bid = _decided(then, whim)
    return {"bid": {"round": screen.round, "tiles": bid["tiles"], "jokers": bid["jokers"]}}


def never_transfer(view: View, seat: Seat, whim: str) -> dict[str, Any]:
    return {"never_transfer": True}


HABITS: dict[str, tuple[Habit, ...]] = {
    "No choices in advance": (),
    "Wishes": (wishes,),
    "Never asked about transfers": (never_transfer,),
    "Wishes and bids, and asked about every transfer": (wishes, next_bid),
    "Wishes, and never asked about transfers": (wishes, never_transfer),
    "All three": (wishes, next_bid, never_transfer),
}


def count(seed: str, habits: Iterable[Habit], seats: int = 3) -> int:
    table = _started(seed, seats)
    queue = list(range(seats))  # whoever came longest ago is first
    visits = 0
    while table.status == "playing":
        seat = next(seat for seat in queue if seat in match_of(table).waiting_for)
        table = _visit(table, seat, Chance(seed, seat).seed(), tuple(habits))
        queue.remove(seat)
        queue.append(seat)
        visits += 1
    return visits


def _visit(table: Table, seat: Seat, whim: str, habits: tuple[Habit, ...]) -> Table:
    while seat in match_of(table).waiting_for:
        table = _sent(table, seat, Play(table.step, (_decided(match_of(table).view(seat), whim),)))
    if table.status != "playing" or not habits:
        return table
    view = match_of(table).view(seat)
    choices = {name: choice for habit in habits for name, choice in habit(view, seat, whim).items()}
    return _sent(table, seat, ChangePlan(choices))


def _decided(view: View, whim: str) -> dict[str, Any]:
    action: dict[str, Any] = msgspec.to_builtins(GAME.bot(Mind(view, (), "normal", whim)).action)
    return action


def _started(seed: str, seats: int) -> Table:
    table = Open("WATCH", GAME.id, GAME.rules, {}, "Player 0", "0", {"pace": "days"}).table()
    for seat in range(1, seats):
        table = _sent(table, seat, Join(f"Player {seat}"))
    return _sent(table, 0, Start(), seed)


def _sent(table: Table, seat: Seat, command: entries.Sendable, seed: str = "") -> Table:
    context = CommandContext(table, Caller(str(seat)), frozenset(), Chance(seed).seed)
    stored: Any = command.validate(context)
    return entries.fold(
        table, entries.Entry(entries.FORMAT, 0, context.member.id if context.member else SYSTEM, stored)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seats", type=int, default=3)
    arguments = parser.parse_args()
    print("| Players’ habits | Mean | Most |\n|---|---|---|")
    for name, habits in HABITS.items():
        counts = [count(str(game), habits, arguments.seats) for game in range(arguments.games)]
        print(f"| {name} | {mean(counts):.0f} | {max(counts)} |")


if __name__ == "__main__":
    main()
