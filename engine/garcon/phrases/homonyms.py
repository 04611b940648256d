"""Words that name a dish and also mean something else: "the" and thé, "mais" and Mais, "pain" and pain."""

from collections.abc import Sequence

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.lexicon import Lexicon
from engine.garcon.phrases.meanings import GRAMMAR_WORDS, Term, is_article_of
from engine.garcon.spelling import accented

_LIST_MARKS = (",", "，", ";", "/", "+", "&")
_FALSE_FRIENDS = {
    word: frozenset({language})
    for language, grammar in GRAMMARS.items()
    for word in grammar.false_friends.split()
}


def settle_homonyms(lexicon: Lexicon, text: str, terms: Sequence[Term], spoken_in: str | None) -> list[Term]:
    return [
        _settle(lexicon, text, terms, at, spoken_in) if _is_homonym(term) else term
        for at, term in enumerate(terms)
    ]


def _is_homonym(term: Term) -> bool:
    return term.role is Role.DISH and ((term.key,) in GRAMMAR_WORDS or term.key in _FALSE_FRIENDS)


def _settle(lexicon: Lexicon, text: str, terms: Sequence[Term], at: int, spoken_in: str | None) -> Term:
    dish = terms[at]
    word, filler = text[dish.start : dish.end], GRAMMAR_WORDS.get((dish.key,))
    rivals = filler.languages if filler else _FALSE_FRIENDS[dish.key]
    own = lexicon.written_in(word) - rivals
    unknown = dish._replace(role=Role.UNKNOWN, item=None)
    no_dish = unknown._replace(role=filler.role, languages=rivals) if filler else unknown

    if accented(word) != dish.key and lexicon.written_in(word):
        return dish
    if filler and filler.role is Role.DESCRIPTION:
        # "paczka frytek" is a packet of fries, and "pączka" a doughnut.
        held = next((term for term in terms[at + 1 : at + 2] if term.item and not term.apart), None)
        return no_dish if held and not lexicon.is_uninflected(text[held.start : held.end]) else dish
    if spoken_in:  # a recogniser writes its own language, with the accents
        return dish if spoken_in in own else no_dish
    if _stands_alone(text, terms, at, is_spelt_right=bool(own)):
        return dish
    # The other words may tell which language this is.
    others = [term.languages for term in terms if not _is_homonym(term)]
    for_dish = any(languages & own and not languages & rivals for languages in others)
    against = any(languages & rivals and not languages & own for languages in others)
    if filler is None:
        return unknown if against and not for_dish else dish
    if against or not own:
        return no_dish
    return dish if for_dish else unknown


def _stands_alone(text: str, terms: Sequence[Term], at: int, *, is_spelt_right: bool) -> bool:
    """It is all of the text, or one entry of a list. It may have its article."""
    term, before, after = terms[at], terms[:at], terms[at + 1 :]
    if after and not after[0].apart and after[0].role is not Role.AND:
        return False
    if before and not term.apart:
        article = before[-1]
        if is_article_of(article.key, term):
            return True
        return is_spelt_right and len(terms) == 2 and (article.role is Role.ARTICLE or _is_homonym(article))
    # Someone who hesitates sets a word apart too: "the... pizza", "mais, je ne sais plus".
    in_a_list = all(other.role is Role.DISH and not _is_homonym(other) for other in (*before, *after))
    return in_a_list and (not after or text[term.end : after[0].start].strip() in _LIST_MARKS)
