"""Whole games between bots, on a simulated clock."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from engine.bots import Level, Mind, Plan
from engine.chance import Chance
from engine.game import AnyGame
from engine.match import Match, Setup
from engine.values import Event, Seat

# Given a seat's view, the events so far and a whim: what it will do.
Contender: TypeAlias = Callable[[Any, tuple[Event, ...], str], Plan]


def bot(game: AnyGame, level: Level) -> Contender:
    return lambda view, events, whim: game.bot(Mind(view, events, level, whim))


def random_play(game: AnyGame) -> Contender:
    return lambda view, events, whim: Plan(Chance(whim, len(events)).choice(game.legal(view)))


def play_out(game: AnyGame, setup: Setup, contenders: Sequence[Contender]) -> Match:
    """Play as a room would: each awaited seat acts after its pause, unless the timer runs out first."""
    whims = [Chance(setup.seed, "whim", seat).seed() for seat in range(setup.seats)]
    match = Match.begin(game, setup)

    def plan(seat: Seat) -> Plan:
        return contenders[seat](match.view(seat), match.events, whims[seat])

    while match.result is None:
        step, timer, now = match.step, match.timer, 0.0
        due: dict[Seat, tuple[float, Plan, Match]] = {}
        while match.step == step:
            due = {seat: due[seat] for seat in match.waiting_for if seat in due}
            for seat in match.waiting_for:
                if seat not in due:
                    planned = plan(seat)
                    due[seat] = (now + planned.pause, planned, match)
            first = min(due, key=lambda seat: due[seat][0], default=None)
            if first is None or (timer is not None and due[first][0] >= timer):
                match = match.time_up()
                break
            now, planned, seen = due.pop(first)
            if seen is not match:
                planned = plan(first)
            match = match.play(first, match.resolve(planned.action))
    return match
