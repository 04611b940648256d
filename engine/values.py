"""The immutable values that every game is made of."""

import re
from collections.abc import Callable
from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from engine.errors import Malformed

T = TypeVar("T")
S = TypeVar("S")

Seat: TypeAlias = int


class Onlooker(Enum):
    SPECTATOR = "spectator"
    ALL_SEEING = "all"  # only in the replay of a finished game


Viewer: TypeAlias = Seat | Onlooker


def seat_of(viewer: Viewer) -> Seat | None:
    return viewer if isinstance(viewer, int) else None


def sees_secrets(viewer: Viewer, owner: Seat) -> bool:
    return viewer == owner or viewer is Onlooker.ALL_SEEING


class Value(Struct, frozen=True, cache_hash=True, gc=False):
    """Immutable, hashable, and JSON as it stands. Change one with `msgspec.structs.replace`."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Value, frozen=True, tag_field="type", tag=snake_case):
    """A value whose class shows in its JSON: `GiveUp()` is `{"type": "give_up"}`."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Action(Tagged, frozen=True):
    """What a player does."""


class Event(Tagged, frozen=True):
    """What the whole table sees or hears happen. Secrets never go in an event, only in views."""


class Outcome(Value, Generic[S], frozen=True):
    state: S
    events: tuple[Event, ...] = ()
    # The move takes the place of the seat's previous one, which leaves no trace: a sealed bid, changed.
    amends: bool = False


class Result(Value, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    places: tuple[int, ...]  # from 1; equal scores share a place

    @classmethod
    def ranked(cls, scores: tuple[int, ...], *, lowest_wins: bool = False) -> "Result":
        ranking = sorted(scores, reverse=not lowest_wins)
        places = tuple(ranking.index(score) + 1 for score in scores)
        return cls(scores, tuple(seat for seat, place in enumerate(places) if place == 1), places)


def converter(union: Any, name: str) -> Callable[[object], Any]:
    """From JSON to one of these values. msgspec works a union out for each call, but a field only once."""
    holder: Any = msgspec.defstruct("Holder", [("value", union)], array_like=True)

    def convert(json: object) -> Any:
        try:
            return msgspec.convert((json,), holder).value
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Malformed(str(error).replace("$[0]", name)) from None

    return convert


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Take out the first `item`, which must be there."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
