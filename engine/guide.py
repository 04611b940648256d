"""A guided first game: a fixed deal, every move of it, and what the learner is told on the way.

A lesson is a code, which the game's pages put into a sentence.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engine.values import Action, Seat, Value

LEARNER: Seat = 0  # who also starts

Played: TypeAlias = tuple[Seat | None, Action | None]  # a move; a time-up has neither


class Note(Value, frozen=True):
    """A lesson that asks for no move. The game stands still until the learner has read it."""

    lesson: str


class Turn(Value, frozen=True):
    """One action, or a draft of several. With no seat, the game's timer ends."""

    seat: Seat | None = None
    actions: tuple[Action, ...] = ()
    lessons: tuple[str, ...] = ()  # for each of the learner's actions
    premove: str = ""  # a lesson that first has the learner lodge what `Game.in_advance` offers

    @property
    def moves(self) -> tuple[Played, ...]:
        return tuple((self.seat, action) for action in self.actions) or ((None, None),)


TIME_UP = Turn()


def learner(*steps: tuple[Action, str], premove: str = "") -> Turn:
    """Each step is an action and its lesson. A step that the page takes by itself has an empty one."""
    actions, lessons = zip(*steps, strict=True)
    return Turn(LEARNER, actions, lessons, premove)


def bot(seat: Seat, *actions: Action) -> Turn:
    return Turn(seat, actions)


class Guide(Value, frozen=True):
    options: Mapping[str, str | int]
    seats: int
    seed: str
    script: tuple[Note | Turn, ...]  # to the end of the game

    def place(self, moves: Sequence[Played], read: int) -> int | None:
        """Where the script stands after these moves, if its notes before `read` have been read.

        None at its end, and for moves that are not its own.
        """
        left = tuple(moves)
        for place, part in enumerate(self.script):
            if isinstance(part, Note):
                if not left and place >= read:
                    return place
            elif not left:
                return place
            elif left[: len(part.moves)] == part.moves:
                left = left[len(part.moves) :]
            else:
                break
        return None
