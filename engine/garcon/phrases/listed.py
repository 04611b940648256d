"""Finds the names of a plain list in a phrase, in any language and script (G28)."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import regex

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Grammar, Role, with_s
from engine.garcon.phrases.list_slips import ListSlips
from engine.garcon.phrases.matcher import Part
from engine.garcon.phrases.meanings import CONTENT_ROLES
from engine.garcon.phrases.words import Word
from engine.garcon.spelling import bare, bare_spellings

# In these scripts no space shows where a word ends, so each character is a word.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー]"
_WORD = regex.compile(
    rf"(?=[\p{{Extended_Pictographic}}\p{{Regional_Indicator}}]|{_UNSPACED})\X"
    rf"|(?:(?!{_UNSPACED})[\p{{L}}\p{{M}}\p{{N}}\u200c])+"
)
_LIST_MARK = regex.compile(r"[,;/|+،؛、，；]")
_IN_BRACKETS = regex.compile(r"\(.*?\)")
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
    """`names` has each dish's names, no two of which are spelt alike, and `pictures` its emoji, if any."""

    def __init__(
        self, names: Mapping[str, Sequence[str]], pictures: Mapping[str, str], language: str
    ) -> None:
        grammar = _GRAMMARS.get(language.partition("-")[0], Grammar(words={}))
        self._roles = {
            bare(word): role
            for role in reversed(Role)
            for word in grammar.words.get(role, "").split()
            if "_" not in word
        }
        listed = [(name, item) for item, its in names.items() for name in its]
        short = [(form, item) for name, item in listed for form in self._short_forms(name)]
        inflected = [(form, item) for name, item in listed + short for form in grammar.inflect(name.lower())]
        spelt = _unshared((key, item) for name, item in listed + short for key in bare_spellings(name))
        spelt |= {bare(name): item for name, item in listed}
        self._dishes = _unshared((bare(form), item) for form, item in inflected) | spelt
        self._dishes |= _unshared((_key(picture), item) for item, picture in pictures.items())
        self._sorted, self._slips = sorted(spelt), ListSlips(spelt)
        self._as_listed = dict(listed)
        self._with_list_marks = {bare(name) for name, _ in listed if _LIST_MARK.search(name)}

    def parts(self, text: str) -> list[Part]:
        """Of a typed text, from left to right. The longest name wins."""
        if text in self._as_listed:
            return [Part(self._as_listed[text], 0, len(text))]
        words, at = _words(text), 0
        parts: list[Part] = []
        denial: Word | None = None
        while at < len(words):
            word, (length, item) = words[at], self._dish_at(words[at:])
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
        ending = ""
        for word in reversed(_words(text)):
            ending = word.key + ending
            if items := {self._dishes[name] for name in self._longer(ending)}:
                parts = [part for part in parts if part.end <= word.start or items == {part.item}]
        return parts

    def _short_forms(self, name: str) -> Iterator[str]:
        """Without what is in brackets, and without its article."""
        for form in {name, _IN_BRACKETS.sub("", name).strip()}:
            words = _words(form)
            if form != name:
                yield form
            if len(words) > 1 and self._roles.get(words[0].key) is Role.ARTICLE:
                yield form[words[1].start :]

    def _dish_at(self, words: Sequence[Word]) -> tuple[int, str | None]:
        """The dish with which these words begin, and how many of them it takes."""
        found: tuple[int, str | None] = (1, None)
        key, is_list = "", False
        for length, word in enumerate(words, 1):
            key, is_list = key + word.key, is_list or (word.apart and length > 1)
            may_be_a_slip = length <= _MOST_WORDS_WITH_A_SLIP and not is_list
            item = self._dishes.get(key) if not is_list or key in self._with_list_marks else None
            if item := item or (self._slip(key, words[0], word) if may_be_a_slip else None):
                found = (length, item)
            if not (may_be_a_slip or self._longer(key)):
                break
        return found

    def _slip(self, key: str, first: Word, last: Word) -> str | None:
        # A word beside a name is no slip in it.
        beside = key.removeprefix(first.key) in self._dishes or key.removesuffix(last.key) in self._dishes
        return None if beside or key in self._roles else self._slips.meant(key)

    def _longer(self, key: str) -> list[str]:
        """The names that more letters would make of this."""
        return self._sorted[bisect_right(self._sorted, key) : bisect_right(self._sorted, key + "\U0010ffff")]


def _words(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text):
        apart = _LIST_MARK.search(text, words[-1].end if words else 0, found.start())
        if key := _key(found[0]):
            words.append(Word(key, *found.span(), bool(apart)))
    return words


def _key(word: str) -> str:
    """An emoji has no letters, and stands for itself."""
    return bare(word) or word.replace("\ufe0f", "")


def _unshared(claims: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each spelling that only one dish claims, with that dish."""
    items = defaultdict(set)
    for key, item in claims:
        items[key].add(item)
    return {key: its.pop() for key, its in items.items() if key and len(its) == 1}
