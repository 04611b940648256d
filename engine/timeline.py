"""A game that has been replayed once, after which any position in it is a few moves away."""

from collections.abc import Generator, Iterable
from typing import TypeAlias, TypeVar, cast

from msgspec.structs import replace

from engine.game import AnyGame
from engine.match import Match, Move, Setup, latest_move_of
from engine.values import Event, Value

T = TypeVar("T")

# Long work that yields wherever its caller may interrupt it, and returns its result.
Work: TypeAlias = Generator[None, None, T]

CHECKPOINT_EVERY = 16  # moves


class Timeline(Value, frozen=True):
    match: Match  # at its end
    checkpoints: tuple[Match, ...]  # without their moves and events, which `match` holds for them all
    events_after: tuple[int, ...]  # how many events there were after no move, one move, and so on

    def after(self, moves: int) -> Match:
        """The game after so many of its moves."""
        checkpoint = moves // CHECKPOINT_EVERY
        position = self.checkpoints[checkpoint]
        for move in self.match.moves[checkpoint * CHECKPOINT_EVERY : moves]:
            position = position.moved_on(move, position.outcome_of(move))
        events = self.match.events[: self.events_after[moves]]
        return replace(position, moves=self.match.moves[:moves], events=events)


def replaying(game: AnyGame, setup: Setup, moves: Iterable[Move]) -> Work[Timeline]:
    """Unlike `Match.redo`, it does not copy the history at every move. Raises `IllegalAction`."""
    position = Match.begin(game, setup)
    checkpoints, events_after, amended = [position], [0], False
    played: list[Move] = []
    events: list[Event] = []
    for move in moves:
        outcome = position.outcome_of(move)
        position = position.moved_on(move, outcome)
        events += outcome.events
        if outcome.amends:
            played[latest_move_of(move.seat, played)], amended = move, True
        else:
            played.append(move)
            events_after.append(len(events))
            if len(played) % CHECKPOINT_EVERY == 0:
                checkpoints.append(position)
        yield
    if amended:  # some checkpoints may show a move that has been replaced
        return (yield from replaying(game, setup, played))
    match = replace(position, moves=tuple(played), events=tuple(events))
    return Timeline(match, tuple(checkpoints), tuple(events_after))


def at_once(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
