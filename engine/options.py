"""What a host may set before a game."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec.structs import replace

from engine.errors import Malformed
from engine.values import Value

Options: TypeAlias = Mapping[str, str | int]


class Choice(Value, frozen=True):
    id: str
    default: str
    choices: tuple[str, ...]
    house_rule: bool = False  # see `settle`

    def check(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise Malformed(f"{self.id} is one of {', '.join(self.choices)}")
        return value


class Number(Value, frozen=True):
    id: str
    default: int
    min: int
    max: int
    step: int = 1  # for the lobby's buttons; every whole number in range is accepted
    house_rule: bool = False  # see `settle`

    def check(self, value: object) -> int:
        if type(value) is not int or not self.min <= value <= self.max:
            raise Malformed(f"{self.id} is a whole number from {self.min} to {self.max}")
        return value


Option: TypeAlias = Choice | Number


class Preset(Value, frozen=True):
    """Values for several options at once. The lobby offers presets, with those options one level down."""

    id: str
    options: dict[str, str | int]
    # What else it brings, until another preset is chosen: options that the lobby offers beside the presets,
    # and the id of a built-in set of cards.
    also: dict[str, str | int] = {}
    cards: str = ""

    def alone(self) -> "Preset":
        """For a table with a set of someone's own, which may be hard to get back."""
        return replace(self, also={}, cards="")


def settle(offered: Iterable[Option], chosen: Mapping[str, object]) -> dict[str, str | int]:
    """Check what was chosen, and fill in the defaults.

    A house rule is left out while it has its default, so a game without any is stored as it always was.
    """
    options = tuple(offered)
    settled = {option.id: option.check(chosen.get(option.id, option.default)) for option in options}
    if not chosen.keys() <= settled.keys():
        raise Malformed(f"the options are: {', '.join(settled) or 'none'}")
    unused = {option.id for option in options if option.house_rule and settled[option.id] == option.default}
    return {id: value for id, value in settled.items() if id not in unused}
