"""Splits a text into words for a plain list of names, in any language and script."""

from typing import TypeAlias

import regex

from engine.garcon.phrases.words import Word
from engine.garcon.spelling import bare

Found: TypeAlias = dict[int, tuple[int, str]]  # by the place of its first word: a dish's length, and the dish

# A menu mixes languages, so these count in any: "Fish & chips", "Risotto ai funghi con tartufo".
ANDS = {"and", "n", "und", "et", "i", "oraz", "y", "e", "ed", "en"}
LINKS = {
    "with", "of", "mit", "vom", "von", "avec", "au", "aux", "de", "du", "des", "z", "ze", "con", "com", "met",
    "van", "di", "da", "do", "del", "della", "delle", "dei", "al", "ai", "alla", "alle", "allo", "agli",
}  # fmt: skip

# In these scripts no space shows where a word ends, so each character is a word.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー]"
_WORD = regex.compile(
    rf"(?=[\p{{Extended_Pictographic}}\p{{Regional_Indicator}}]|{_UNSPACED})\X"
    rf"|(?:(?!{_UNSPACED})[\p{{L}}\p{{M}}\p{{N}}\u200c])+"
)
LIST_MARK = regex.compile(r"[,;/|+،؛、，；]")
IN_BRACKETS = regex.compile(r"\(.*?\)")


def list_words(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text):
        apart = LIST_MARK.search(text, words[-1].end if words else 0, found.start())
        if key := key_of(found[0]):
            words.append(Word(key, *found.span(), bool(apart)))
    return words


def keys_in(text: str) -> set[str]:
    return set(map(key_of, set(_WORD.findall(text))))


def key_of(word: str) -> str:
    """An emoji has no letters, and stands for itself."""
    return bare(word) or word.replace("\ufe0f", "")
