"""Other cards than a game's own: a house menu, a lesson's words, the guests from someone's box."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Generic, TypeAlias, TypeVar

import msgspec
import regex

from engine.options import Options
from engine.values import Seat, Value

S = TypeVar("S")

STANDARD = "standard"  # the id of a game's own cards
LONGEST_NAME = 60  # of a set

Cells: TypeAlias = tuple[str, ...]  # one card, in the order of the columns

_LANGUAGE = regex.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
# These come along with pasted text, where nobody can see them. Some could reorder the sentence round a name.
_UNSEEN = regex.compile(r"[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]")


class CardSet(Value, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Checked cards, as they are stored in a table's log and in a record."""

    game: str
    name: str = ""
    language: str = ""  # a built-in set may have none, and then has all of ours
    cards: tuple[Cells, ...] = ()
    built_in: str = ""  # in place of `cards`: the id of a set that comes with the game


class Column(Value, frozen=True):
    name: str
    required: bool
    headings: tuple[str, ...]  # what people may call it, in our four languages
    fits: Callable[[str], bool]  # whether a cell looks as if it belonged here


class Row(Value, frozen=True):
    line: int
    cells: dict[str, str]  # by column; one that is missing is empty


class Problem(Value, frozen=True):
    """`templates/parts/card_sets.html` puts it into words."""

    line: int | None  # None if it lies in the set as a whole
    code: str
    values: dict[str, str | int] = {}


class BadSet(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(", ".join(problem.code for problem in problems))
        self.problems = tuple(sorted(problems, key=lambda problem: problem.line or 0))


@dataclass(frozen=True, kw_only=True, eq=False)
class CardSets(Generic[S]):
    """What a game's sets are. A record's set is checked again, so a later release may only accept more."""

    game: str
    columns: tuple[Column, ...]
    fewest: int
    most: int
    # The cards of these rows in their tidy form, and all that is wrong with them. Every cell is there.
    read: Callable[[Sequence[Row]], tuple[tuple[Cells, ...], list[Problem]]]
    # The cards of each built-in set, by its id and then by language.
    built_in_cards: Mapping[str, Mapping[str, tuple[Cells, ...]]]
    components: Callable[[CardSet], Mapping[str, object]]  # shaped like the game's own
    setup: Callable[[Options, int, Seat, str, CardSet], S]  # as the game's own
    # Whether there are enough cards for these options and so many seats.
    suffices: Callable[[CardSet, Options, int], bool] = lambda cards, options, seats: True
    # The options that make no difference with this set, which the lobby leaves out.
    idle_options: Callable[[CardSet], tuple[str, ...]] = lambda cards: ()

    @property
    def built_in(self) -> dict[str, CardSet]:
        return {id: CardSet(game=self.game, built_in=id) for id in self.built_in_cards}

    def build(self, rows: Sequence[Row], language: str, name: str = "") -> CardSet:
        """Raises `BadSet` with every problem. A built-in set that is brought back is known again."""
        tag, name = language_tag(language), tidy(name)
        cards, problems = self.read([self._tidy(row) for row in rows[: 2 * self.most]])
        problems += (problem for row in rows for problem in _unprintable(row))
        if not self.fewest <= len(rows) <= self.most:
            counts: dict[str, str | int] = {"count": len(rows), "fewest": self.fewest, "most": self.most}
            problems.append(Problem(None, "too_few" if len(rows) < self.fewest else "too_many", counts))
        if tag is None:
            problems.append(Problem(None, "bad_language", {"text": tidy(language)}))
        if len(name) > LONGEST_NAME:
            problems.append(Problem(None, "long_title", {"most": LONGEST_NAME}))
        if problems or tag is None:
            raise BadSet(problems)
        for id, by_language in self.built_in_cards.items():
            if by_language.get(tag) == cards:
                return CardSet(game=self.game, name=name, language=tag, built_in=id)
        return CardSet(game=self.game, name=name, language=tag, cards=cards)

    def rows(self, cards: CardSet, language: str = "en") -> list[Row]:
        """For a download, below a line of headings. `language` is for a set that has none of its own."""
        cells = cards.cards or self.built_in_cards[cards.built_in][cards.language or language]
        names = [column.name for column in self.columns]
        return [Row(line, dict(zip(names, card, strict=False))) for line, card in enumerate(cells, 2)]

    def title(self, cards: CardSet) -> str:
        """A set that was given no name goes by its first cards, if they have names."""
        if cards.name or cards.built_in:
            return cards.name
        first = ", ".join(row.cells["name"] for row in self.rows(cards)[:3] if "name" in row.cells)
        return f"{first[: LONGEST_NAME - 1]}…" if first else ""

    def is_sound(self, cards: CardSet) -> bool:
        """Whether this value, from wherever it came, is one that `build` or `built_in` gives."""
        if cards in self.built_in.values():
            return True
        if not cards.cards and cards.language not in self.built_in_cards.get(cards.built_in, ()):
            return False
        try:
            return self.build(self.rows(cards), cards.language, cards.name) == cards
        except BadSet:
            return False

    def _tidy(self, row: Row) -> Row:
        return Row(row.line, {column.name: tidy(row.cells.get(column.name, "")) for column in self.columns})


@dataclass(init=False, unsafe_hash=True)
class Fingerprinted:
    """For a game's cards as its states and views carry them, with whatever it has worked out from them.

    Only the fingerprint of the content is compared, hashed and encoded. So a view stays small, and no cache
    that is keyed by one can mix two sets.
    """

    fingerprint: str

    def __init__(self, content: object) -> None:
        self.fingerprint = blake2b(msgspec.json.encode(content), digest_size=16).hexdigest()


def language_tag(text: str) -> str | None:
    """A language as HTML and speech name it, such as `es`, `pt-BR` or `zh-Hant`."""
    found = _LANGUAGE.fullmatch(text.strip().lower())
    if found is None:
        return None
    language, script, region = found.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _CONTROL.sub(" ", _UNSEEN.sub("", text))).split())


def _unprintable(row: Row) -> Iterator[Problem]:
    if any(_CONTROL.search(word) for cell in row.cells.values() for word in cell.split()):
        yield Problem(row.line, "control_characters")
