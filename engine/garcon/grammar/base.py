"""What the matcher must know of a language, whatever the menu."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    """What a word does in a phrase. A word that has several roles takes the first."""

    DISH = auto()
    NOT = auto()  # the dish beside it is not meant: "no pizza", "without cheese"
    WITH = auto()  # what follows is in or on the dish before: "gâteau au chocolat"
    OF = auto()  # the same, unless a quantity comes before: "jus de citron", but "un kilo de citrons"
    AND = auto()
    ARTICLE = auto()
    PREPARATION = auto()  # off the menu, though it may be made of something on it: "strawberry jam"
    FOOD = auto()  # off the menu, though something on it may be made of this: "mushroom soup"
    DESCRIPTION = auto()  # says how a dish is, or how it is served: "fried", "slice"
    BEING = auto()  # may stand between a "not" and its dish: "nie było zupy"
    FILLER = auto()
    UNKNOWN = auto()


def _nothing(_: str) -> Iterable[str]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Grammar:
    # Words are separated by spaces. An underscore joins the words of one expression.
    words: Mapping[Role, str]
    # Everyday words of this language that name a dish in another, such as the English "pain".
    false_friends: str = ""
    # The other forms of a name, such as its plural.
    inflect: Callable[[str], Iterable[str]] = _nothing
    # Other ways to write the same sounds. They are guesses, like slips.
    sound_alikes: Callable[[str], Iterable[str]] = _nothing
    # A pattern for the plain words that can stand before a dish as its flavour: "tomato soup".
    flavour_before: str | None = None
    # Whether a flavour can follow its dish with no word between them: "glace chocolat".
    flavour_after: bool = False
    # Whether a flavour takes another case than a dish in a list: "sok z cytryny i gruszki".
    has_cases: bool = False
    # What may stand between the halves of a compound that is written as one word: "Zitrone-n-saft".
    joints: tuple[str, ...] = ()
    # The last halves that leave a compound the dish of its first half: "Käse-stück".
    portions: str = ""


def with_s(name: str) -> Iterable[str]:
    return () if name.endswith(("s", "x")) else (f"{name}s",)


def inflected(stems: str, endings: str) -> str:
    """Each stem with each ending, for a list of words. The ending `-` is none."""
    return "".join(f" {stem}{ending.strip('-')} " for stem in stems.split() for ending in endings.split())
