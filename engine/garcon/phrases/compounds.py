"""Compounds that are written as one word. Every half must be a known word, or "Preis" would end in "Eis"."""

from collections.abc import Mapping

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.meanings import CONTENT_ROLES, GRAMMAR_WORDS, Meaning
from engine.garcon.spelling import spellings

_SHORTEST_HALF = 2
_LONGEST_COMPOUND = 40
_PORTIONS = {
    language: {spelling for word in grammar.portions.split() for spelling in spellings(word)}
    for language, grammar in GRAMMARS.items()
    if grammar.joints
}


def compound(key: str, dishes: Mapping[str, Meaning]) -> Meaning | None:
    """A "Tomatensuppe" is what its last half is, and a "Käsestück" what its first half is."""
    if len(key) > _LONGEST_COMPOUND:
        return None
    for language, portions in _PORTIONS.items():
        for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF):
            last = _known(key[cut:], language, dishes)
            if last is None or (first := _first_half(key[:cut], language, dishes)) is None:
                continue
            if last.role in (Role.DISH, Role.PREPARATION):
                return last
            if first.role is Role.DISH and key[cut:] in portions:
                return first
    return None


def _first_half(key: str, language: str, dishes: Mapping[str, Meaning]) -> Meaning | None:
    """It may have two halves itself: "Kürbis-creme-suppe"."""
    for cut in (0, *range(_SHORTEST_HALF + 1, len(key) - _SHORTEST_HALF)):
        if (half := _stem(key[cut:], language, dishes)) and (not cut or _stem(key[:cut], language, dishes)):
            return half
    return None


def _stem(key: str, language: str, dishes: Mapping[str, Meaning]) -> Meaning | None:
    words = [key.removesuffix(joint) for joint in GRAMMARS[language].joints if key.endswith(joint)]
    words.append(f"{key}e")  # "Erdbeer-eis" has lost one
    return next(filter(None, (_known(word, language, dishes) for word in words)), None)


def _known(key: str, language: str, dishes: Mapping[str, Meaning]) -> Meaning | None:
    meaning = dishes.get(key) or GRAMMAR_WORDS.get((key,))
    return meaning if meaning and language in meaning.languages and meaning.role in CONTENT_ROLES else None
