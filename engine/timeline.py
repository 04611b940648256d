"""A game that has been replayed once, after which any position in it is a few moves away."""

from bisect import bisect_left
from collections.abc import Generator, Iterable, Sequence
from typing import TypeAlias, TypeVar, cast

from msgspec.structs import replace

from engine.game import AnyGame
from engine.match import Match, Move, Setup, latest_move_of
from engine.turns import Turn
from engine.values import Event, Value

T = TypeVar("T")

# Long work that yields wherever its caller may interrupt it, and returns its result.
Work: TypeAlias = Generator[None, None, T]

CHECKPOINT_EVERY = 16  # moves


class Timeline(Value, frozen=True):
    match: Match  # at its end
    checkpoints: tuple[Match, ...]  # without their moves and events, which `match` holds for them all
    events_after: tuple[int, ...]  # how many events there were after no move, one move, and so on
    turns: tuple[Turn, ...] = ()  # in a running game, only those that are complete

    def after(self, moves: int) -> Match:
        """The game after so many of its moves."""
        checkpoint = moves // CHECKPOINT_EVERY
        position = self.checkpoints[checkpoint]
        for move in self.match.moves[checkpoint * CHECKPOINT_EVERY : moves]:
            position = position.moved_on(move, position.outcome_of(move))
        events = self.match.events[: self.events_after[moves]]
        return replace(position, moves=self.match.moves[:moves], events=events)

    def events_of(self, move: int) -> tuple[Event, ...]:
        """What the move with this index brought about."""
        return self.match.events[self.events_after[move] : self.events_after[move + 1]]

    def turn_at(self, moves: int) -> int:
        """The number of the turn, from 1, that the last of so many moves belongs to. 0 before any move."""
        return moves and bisect_left(self.turns, moves, key=lambda turn: turn.end) + 1


def replaying(game: AnyGame, setup: Setup, moves: Iterable[Move]) -> Work[Timeline]:
    """Unlike `Match.redo`, it does not copy the history at every move. Raises `IllegalAction`."""
    position = Match.begin(game, setup)
    checkpoints, events_after, amended = [position], [0], False
    played: list[Move] = []
    events: list[Event] = []
    turns: list[Turn] = []
    opening, start = position, 0  # where the present turn began
    for move in moves:
        outcome = position.outcome_of(move)
        before, position = position, position.moved_on(move, outcome)
        events += outcome.events
        if outcome.amends:
            played[latest_move_of(move.seat, played)], amended = move, True
        else:
            played.append(move)
            events_after.append(len(events))
            if len(played) % CHECKPOINT_EVERY == 0:
                checkpoints.append(position)
            if _ends_turn(before, position, events[events_after[start] :]):
                turns.append(Turn(start, len(played), _round(opening, len(turns)), position.step))
                opening, start = position, len(played)
        yield
    if amended:  # some checkpoints may show a move that has been replaced
        return (yield from replaying(game, setup, played))
    match = replace(position, moves=tuple(played), events=tuple(events))
    return Timeline(match, tuple(checkpoints), tuple(events_after), tuple(turns))


def _ends_turn(before: Match, after: Match, events: Sequence[Event]) -> bool:
    if after.result is not None:
        return True
    if (turns := after.game.turns) is None:
        return after.step != before.step
    return turns.complete(before.state, after.state, events)


def _round(position: Match, turns_before: int) -> int:
    turns = position.game.turns
    return turns.round(position.state) if turns and turns.round else turns_before // position.setup.seats + 1


def at_once(work: Generator[object, None, T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
