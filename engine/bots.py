"""What a bot is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar, get_args

from engine.values import Action, Event, Value

V = TypeVar("V")

Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def never() -> bool:
    return False


@dataclass(frozen=True)
class Mind(Generic[V]):
    """All that a bot knows: nothing that a person in its seat would not."""

    view: V
    events: tuple[Event, ...]  # of the whole game so far
    level: Level
    whim: str  # seeds the bot's own chance; the same all game long, and unrelated to the game's seed
    out_of_time: Callable[[], bool] = never  # a search does a fixed amount of work, unless this cuts it short


class Plan(Value, frozen=True):
    action: Action  # as a player would send it
    pause: float = 1.0  # seconds to wait first, so that people can follow


class Hint(Value, frozen=True):
    action: Action
    why: str  # a code that the game's pages put into a sentence
    figure: int = 0  # the number in that sentence, if it has one
