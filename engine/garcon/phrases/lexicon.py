"""What each word, or run of words, stands for when it is taken by itself."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.compounds import compound
from engine.garcon.phrases.meanings import GRAMMAR_WORDS, UNKNOWN, Meaning, Term, is_article_of, is_small_word
from engine.garcon.phrases.words import Word, keys_of, words_in
from engine.garcon.spelling import Slips, accented, plain, spellings

Names = Mapping[str, Mapping[str, Sequence[str]]]  # by language, then by dish

_MOST_WORDS = 5  # in a name or an expression


@dataclass(frozen=True, kw_only=True)
class MenuNames:
    """All that a matcher knows of a menu. Only `names` is needed."""

    names: Names
    misspellings: Names = field(default_factory=dict)  # they count as they stand, and forgive no slip
    emoji: Mapping[str, str] = field(default_factory=dict)  # the dish of each
    flavours: Mapping[str, Collection[str]] = field(default_factory=dict)  # what each dish may be made of
    ordinary_words: Collection[str] = ()  # those that would otherwise pass for a slip


class Lexicon:
    def __init__(self, menu: MenuNames) -> None:
        self._dishes = {emoji: Meaning(Role.DISH, item=item) for emoji, item in menu.emoji.items()}
        self._written: dict[str, set[str]] = defaultdict(set)  # the languages of each name, accents and all
        self._phrases: set[tuple[str, ...]] = set()
        self._sound_alikes: dict[str, str] = {}
        listed = list(_entries(menu.names))
        forms = [
            (language, item, form)
            for language, item, name in listed
            for form in GRAMMARS[language].inflect(name)
        ]
        for language, item, name in [*listed, *_entries(menu.misspellings), *forms]:
            self._add(language, item, name)
        for language, _, name in listed + forms:
            self._sound_alikes |= {
                plain(alike): plain(name) for alike in GRAMMARS[language].sound_alikes(name)
            }
        self._uninflected = {accented(name) for _, _, name in listed}
        self._slips = Slips(name for _, _, name in listed + forms)
        self._slips_of_phrases = Slips(name for _, _, name in listed if not name.isalpha())
        self._ordinary = {accented(word) for word in menu.ordinary_words}
        self._ordinary_plain = {spelling for word in menu.ordinary_words for spelling in spellings(word)}

    def terms(self, text: str) -> list[Term]:
        """From left to right, the longest run of words that means something."""
        words, terms, at = words_in(text), [], 0
        while at < len(words):
            run, meaning = next(self._readings(text, words[at : at + _MOST_WORDS]))
            terms.append(Term(*meaning, _joined(run), run[0].start, run[-1].end, run[0].apart))
            at += len(run)
        return terms

    def written_in(self, text: str) -> set[str]:
        """The languages that write a name just so, with these accents."""
        return self._written.get(accented(text), set())

    def is_uninflected(self, text: str) -> bool:
        return accented(text) in self._uninflected

    def may_become_another(self, beginning: str, item: str, language: str) -> bool:
        """Whether more letters could make something other than `item` of this text."""
        key = plain(beginning)
        longer = [meaning for name, meaning in self._dishes.items() if name.startswith(key) and name != key]
        longer += [meaning for words, meaning in GRAMMAR_WORDS.items() if "".join(words).startswith(key)]
        return any(meaning.item != item and language in meaning.languages for meaning in longer)

    def is_guessed(self, word: str) -> bool:
        """Whether this word passes for a dish without being a name, or a form or compound of one."""
        key = plain(word)
        if key in self._dishes:
            return accented(word) != key and not self.written_in(word)
        return (key,) not in GRAMMAR_WORDS and not compound(key, self._dishes) and bool(self._guesses(key))

    def _add(self, language: str, item: str, name: str) -> None:
        """The first dish to claim a spelling keeps it."""
        for key in spellings(name):
            known = self._dishes.get(key, Meaning(Role.DISH, item=item))
            if known.item == item:
                self._dishes[key] = known._replace(languages=known.languages | {language})
        self._written[accented(name)].add(language)
        if not name.isalpha():
            self._phrases.add(keys_of(name))

    def _readings(self, text: str, words: Sequence[Word]) -> Iterator[tuple[Sequence[Word], Meaning]]:
        """What the words at the start may mean, the best reading first."""
        for length in range(len(words), 1, -1):
            if meaning := self._several(words[:length]):
                yield words[:length], meaning
        if meaning := self._slip_in_two(words[:2]):
            yield words[:2], meaning
        yield words[:1], self._one(words[0].key, text[words[0].start : words[0].end])

    def _several(self, run: Sequence[Word]) -> Meaning | None:
        keys, split = tuple(word.key for word in run), any(word.apart for word in run[1:])
        dish = self._dishes.get("".join(keys))
        if split and (keys[0] in self._dishes or len(run) > 2):  # "pop. corn" is one, "orange. juice" two
            return None
        # Spacing is free, but everyday words make no dish between them: "me at", "so up".
        if dish and (keys in self._phrases or not (is_small_word(keys[0]) or is_small_word(keys[-1]))):
            return dish
        return None if split else GRAMMAR_WORDS.get(keys)

    def _slip_in_two(self, run: Sequence[Word]) -> Meaning | None:
        if len(run) < 2 or run[1].apart or any(is_small_word(word.key) for word in run):
            return None
        if all(word.key in self._dishes or (word.key,) in GRAMMAR_WORDS for word in run):
            return None
        return self._only(self._slips_of_phrases.near(_joined(run)))

    def _one(self, key: str, word: str) -> Meaning:
        if key.isdigit():
            return Meaning(Role.FILLER)
        # Accents may be left out, but other accents may make another word: "koła" is no "kola".
        if key in self._dishes and (self.written_in(word) or accented(word) not in self._ordinary):
            return self._dishes[key]
        if meaning := GRAMMAR_WORDS.get((key,)) or compound(key, self._dishes):
            return meaning
        if accented(word) in self._ordinary or (word.isascii() and key in self._ordinary_plain):
            return UNKNOWN
        return self._only(self._guesses(key)) or UNKNOWN

    def _guesses(self, key: str) -> set[str]:
        if key in self._sound_alikes:
            return {self._sound_alikes[key]}
        return (
            self._slips.near(key)
            or {
                key[cut:]  # an article without its space: "loignon"
                for cut in range(1, len("einem") + 1)
                if (dish := self._dishes.get(key[cut:])) and is_article_of(key[:cut], dish)
            }
        )

    def _only(self, keys: Iterable[str]) -> Meaning | None:
        """A guess counts only if it fits one dish."""
        dishes = [self._dishes[key] for key in keys]
        if len({dish.item for dish in dishes}) != 1:
            return None
        return dishes[0]._replace(languages=frozenset().union(*(dish.languages for dish in dishes)))


def _entries(names: Names) -> Iterator[tuple[str, str, str]]:
    for language, dishes in names.items():
        for item, entry in dishes.items():
            yield from ((language, item, name.lower()) for name in entry)


def _joined(run: Sequence[Word]) -> str:
    return "".join(word.key for word in run)
