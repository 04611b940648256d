"""Finds the names of a plain list in a phrase, in any language and script (G28)."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

import regex

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Grammar, Role, with_s
from engine.garcon.phrases.list_pieces import ListPieces
from engine.garcon.phrases.list_slips import ListSlips
from engine.garcon.phrases.list_words import ANDS, IN_BRACKETS, LIST_MARK, Found, key_of, list_words
from engine.garcon.phrases.matcher import Part
from engine.garcon.phrases.meanings import CONTENT_ROLES
from engine.garcon.phrases.words import Word
from engine.garcon.spelling import bare, bare_spellings

_AND = regex.compile(r"[&＆+]|(?<=.\W)\L<ands>(?=\W.)", regex.IGNORECASE, ands=ANDS)
_MOST_WORDS_WITH_A_SLIP = 8


def _little_grammar(articles: str, ands: str, nots: str) -> Grammar:
    return Grammar(words={Role.ARTICLE: articles, Role.AND: ands, Role.NOT: nots}, inflect=with_s)


# A list of words to learn gives each its article, which a pupil may leave out.
_GRAMMARS = GRAMMARS | {
    "es": _little_grammar("el la los las un una unos unas", "y e", "no sin ni"),
    "it": _little_grammar("il lo la l i gli le un uno una", "e ed", "non senza"),
    "nl": _little_grammar("de het een", "en", "geen niet zonder"),
    "pt": _little_grammar("o a os as um uma", "e", "não sem nem"),
}
_ARTICLES = [word for grammar in _GRAMMARS.values() for word in grammar.words.get(Role.ARTICLE, "").split()]
_FIRST_ARTICLE = regex.compile(r"^\L<articles>[ '’](?=\w)", regex.IGNORECASE, articles=_ARTICLES)


def without_article(name: str) -> str:
    """In any language that we know, since a list's own is often left unstated."""
    rest: str = _FIRST_ARTICLE.sub("", name)
    return rest


class ListMatcher:
    """`names` has each dish's names, no two of which are spelt alike, and `pictures` its emoji, if any.

    `foods` are the everyday words for food, which are less sure to mean the one dish that has them.
    """

    def __init__(
        self,
        names: Mapping[str, Sequence[str]],
        pictures: Mapping[str, str],
        language: str,
        foods: Container[str],
    ) -> None:
        grammar = _GRAMMARS.get(language.partition("-")[0], Grammar(words={}))
        self._roles = dict.fromkeys(ANDS, Role.AND) | {
            bare(word): role
            for role in reversed(Role)
            for word in grammar.words.get(role, "").split()
            if "_" not in word
        }
        listed = [(name, item) for item, its in names.items() for name in its]
        short = [(form, item) for name, item in listed for form in self._short_forms(name)]
        # Names are compared without their "and" or "&", so that either will do.
        joined = [(_AND.sub("", name), item) for name, item in listed + short if _AND.search(name)]
        short += joined
        inflected = [(form, item) for name, item in listed + short for form in grammar.inflect(name.lower())]
        spelt = _unshared((key, item) for name, item in listed + short for key in bare_spellings(name))
        spelt |= {bare(name): item for name, item in listed}
        self._dishes = _unshared((bare(form), item) for form, item in inflected) | spelt
        self._dishes |= _unshared((key_of(picture), item) for item, picture in pictures.items())
        self._sorted, self._slips = sorted(spelt), ListSlips(spelt)
        self._as_listed = dict(listed)
        self._with_list_marks = {bare(name) for name, _ in listed + short if LIST_MARK.search(name)}
        self._with_and = {item for _, item in joined}
        self._pieces = ListPieces(names, grammar, self._roles, foods=foods, name_slips=self._slips)

    def parts(self, text: str) -> list[Part]:
        """Of a typed text, from left to right. The longest name wins."""
        if text in self._as_listed:
            return [Part(self._as_listed[text], 0, len(text))]
        words, at = list_words(text), 0
        found = self._whole_names(words)
        found |= self._pieces.found(text, words, found)
        parts: list[Part] = []
        denial: Word | None = None
        while at < len(words):
            word, (length, item) = words[at], found.get(at, (1, None))
            role, end = self._roles.get(word.key, Role.UNKNOWN), words[at + length - 1].end
            denial = None if word.apart else denial
            if item:
                parts.append(Part(None, denial.start, end) if denial else Part(item, word.start, end))
            elif role in (Role.UNKNOWN, *CONTENT_ROLES) and not word.key.isdigit():
                # Unknown words in a row are one part.
                follows = parts and not (parts[-1].item or word.apart) and parts[-1].end == words[at - 1].end
                parts.append(Part(None, parts.pop().start if follows else word.start, end))
            if item or role is not Role.ARTICLE:
                denial = word if role is Role.NOT and not item else None
            at += length
        return parts

    def heard(self, text: str, language: str, *, finished: bool) -> list[Part]:
        """The dishes in a transcript. While it is not `finished`, those that may yet change are left out."""
        parts = [part for part in self.parts(text) if part.item]
        if finished:
            return parts
        words, ending, without_and = list_words(text), "", ""
        if parts and parts[-1].end == words[-1].end and self._may_be_a_piece(text, parts[-1]):
            parts.pop()
        for word in reversed(words):
            ending = word.key + ending
            items = {self._dishes[name] for name in self._longer(ending)}
            if word.key not in ANDS:
                without_and = word.key + without_and
                items |= {self._dishes[name] for name in self._longer(without_and)} & self._with_and
            if items:
                parts = [part for part in parts if part.end <= word.start or items == {part.item}]
        return parts

    def _may_be_a_piece(self, text: str, part: Part) -> bool:
        """What a piece of a name means depends on the word after it."""
        words = list_words(text[part.start : part.end])
        is_whole = self._dish_at(words) == (len(words), part.item)
        return not is_whole or bool(self._pieces.dishes_with(words) - {part.item})

    def _short_forms(self, name: str) -> Iterator[str]:
        """Without what is in brackets, and without its article."""
        for form in {name, IN_BRACKETS.sub("", name).strip()}:
            words = list_words(form)
            if form != name:
                yield form
            if len(words) > 1 and self._roles.get(words[0].key) is Role.ARTICLE:
                yield form[words[1].start :]

    def _whole_names(self, words: Sequence[Word]) -> Found:
        found, at = {}, 0
        while at < len(words):
            length, item = self._dish_at(words[at:])
            if item:
                found[at] = (length, item)
            at += length
        return found

    def _dish_at(self, words: Sequence[Word]) -> tuple[int, str | None]:
        """The dish with which these words begin, and how many of them it takes."""
        found: tuple[int, str | None] = (1, None)
        key, without_and, is_list = "", "", False
        for length, word in enumerate(words, 1):
            is_and = length > 1 and word.key in ANDS and words[length - 2].key not in ANDS
            key, without_and = key + word.key, without_and + ("" if is_and else word.key)
            is_list = is_list or (word.apart and length > 1)
            item = self._spelt(key, words[:length], is_list=is_list)
            if not (item or is_and) and without_and != key:
                item = self._spelt(without_and, words[:length], is_list=is_list)
                item = item if item in self._with_and else None
            if item:
                found = (length, item)
            may_be_a_slip = length <= _MOST_WORDS_WITH_A_SLIP and not is_list
            if not (may_be_a_slip or self._longer(key) or self._longer(without_and)):
                break
        return found

    def _spelt(self, key: str, words: Sequence[Word], *, is_list: bool) -> str | None:
        if is_list:
            return self._dishes.get(key) if key in self._with_list_marks else None
        if key in self._dishes or len(words) > _MOST_WORDS_WITH_A_SLIP:
            return self._dishes.get(key)
        return self._slip(key, words[0], words[-1])

    def _slip(self, key: str, first: Word, last: Word) -> str | None:
        # A word beside a name is no slip in it.
        beside = key.removeprefix(first.key) in self._dishes or key.removesuffix(last.key) in self._dishes
        return None if beside or key in self._roles else self._slips.meant(key)

    def _longer(self, key: str) -> list[str]:
        """The names that more letters would make of this."""
        return self._sorted[bisect_right(self._sorted, key) : bisect_right(self._sorted, key + "\U0010ffff")]


def _unshared(claims: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each spelling that only one dish claims, with that dish."""
    items = defaultdict(set)
    for key, item in claims:
        items[key].add(item)
    return {key: its.pop() for key, its in items.items() if key and len(its) == 1}
