"""What a word can stand for, and the words that stand for the same on any menu."""

from collections import defaultdict
from typing import NamedTuple

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.words import keys_of
from engine.garcon.spelling import spellings

CONTENT_ROLES = (Role.DISH, Role.PREPARATION, Role.FOOD, Role.DESCRIPTION)


class Meaning(NamedTuple):
    role: Role
    languages: frozenset[str] = frozenset()
    item: str | None = None


class Term(NamedTuple):
    """One or more words of a text, with their meaning."""

    role: Role
    languages: frozenset[str]
    item: str | None
    key: str
    start: int
    end: int
    apart: bool  # punctuation comes before it


def _grammar_words() -> dict[tuple[str, ...], Meaning]:
    roles: dict[tuple[str, ...], Role] = {}
    languages: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for role in Role:
        for language, grammar in GRAMMARS.items():
            for words in grammar.words.get(role, "").split():
                for keys in [(key,) for key in spellings(words)] if words.isalpha() else [keys_of(words)]:
                    roles.setdefault(keys, role)
                    languages[keys].add(language)
    return {keys: Meaning(role, frozenset(languages[keys])) for keys, role in roles.items()}


UNKNOWN = Meaning(Role.UNKNOWN)
GRAMMAR_WORDS = _grammar_words()  # by the keys of their words
ARTICLES = {
    language: {"".join(keys_of(words)) for words in grammar.words.get(Role.ARTICLE, "").split()}
    for language, grammar in GRAMMARS.items()
}


def is_article_of(key: str, dish: Meaning | Term) -> bool:
    return any(key in ARTICLES[language] for language in dish.languages)


def is_small_word(key: str) -> bool:
    return key.isdigit() or ((key,) in GRAMMAR_WORDS and GRAMMAR_WORDS[key,].role not in CONTENT_ROLES)
