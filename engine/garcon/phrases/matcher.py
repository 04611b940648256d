"""Which dishes a text means. A matcher knows one whole menu, and never the tray (G21)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.flavours import Relations
from engine.garcon.phrases.homonyms import settle_homonyms
from engine.garcon.phrases.lexicon import Lexicon, MenuNames
from engine.garcon.phrases.meanings import Term

_NOT_UNDERSTOOD = (Role.PREPARATION, Role.FOOD, Role.UNKNOWN)
_MOST_FLAVOURS = 2  # before a dish


class Part(NamedTuple):
    """A stretch of the text that is more than filler."""

    item: str | None  # None if it is not clearly one dish
    start: int
    end: int


class Matcher:
    def __init__(self, menu: MenuNames) -> None:
        self._lexicon, self._flavours = Lexicon(menu), menu.flavours

    def parts(self, text: str) -> list[Part]:
        """Of a typed text, from left to right."""
        return self._parts(text, self._terms(text, None))

    def heard(self, text: str, language: str, *, finished: bool) -> list[Part]:
        """The dishes in a transcript. While it is not `finished`, those that may yet change are left out."""
        terms = self._terms(text, language)
        open_from = len(text) if finished else self._open_from(text, terms, language)
        return [part for part in self._parts(text, terms) if part.item and part.end <= open_from]

    def _terms(self, text: str, spoken_in: str | None) -> list[Term]:
        return settle_homonyms(self._lexicon, text, self._lexicon.terms(text), spoken_in)

    def _parts(self, text: str, terms: Sequence[Term]) -> list[Part]:
        relations = Relations(
            terms, self._flavours, lambda term: self._lexicon.is_uninflected(text[term.start : term.end])
        )
        groups: dict[int, list[int]] = {}
        for at, term in enumerate(terms):
            if term.role is Role.DISH or term.role in _NOT_UNDERSTOOD:
                groups.setdefault(relations.head_of(at), []).append(at)
        parts: list[Part] = []
        previous = None
        for head, members in groups.items():
            first, last = min(head, members[0]), max(head, members[-1])
            item = None if head in relations.doubtful else terms[head].item
            start = terms[first].start
            # Unknown words in a row are one part.
            if item is None and previous == first - 1 and parts[-1].item is None and not terms[first].apart:
                start = parts.pop().start
            parts.append(Part(item, start, terms[last].end))
            previous = last
        return parts

    def _open_from(self, text: str, terms: Sequence[Term], language: str) -> int:
        """Where the end of the text begins that more sounds could still turn into something else."""
        open_from, flavours_left = len(text), _MOST_FLAVOURS if GRAMMARS[language].flavour_before else 0
        for place, term in enumerate(reversed(terms[-4:])):
            if term.item:
                is_flavour = flavours_left and any(term.item in each for each in self._flavours.values())
                if is_flavour or self._lexicon.may_become_another(text[term.start :], term.item, language):
                    open_from = term.start
                flavours_left = flavours_left - 1 if is_flavour else 0
            elif term.role not in (Role.DESCRIPTION, Role.FOOD) and (place > 0 or term.role is Role.AND):
                flavours_left = 0  # the very last word may be the beginning of any other
            if term.apart:
                break
        return open_from
