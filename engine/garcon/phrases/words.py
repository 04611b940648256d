"""Splits a text into words, numbers and emoji."""

from typing import NamedTuple

import regex

from engine.garcon.spelling import plain

_WORD = regex.compile(
    r"(?P<emoji>(?=\p{Extended_Pictographic})\X)"
    r"|\p{L}[\p{L}\p{M}]*(?:\p{N}\p{L}[\p{L}\p{M}]+)*"  # a digit inside a word is a slip
    r"|\p{N}+"
)
# What can stand between the words of one name: "hot dog", "ice-cream", "jus d’orange".
_WITHIN_A_NAME = regex.compile(r"[\s\p{Cf}'’‘`´\"“”„«»()]*|[-‐‑_]")


class Word(NamedTuple):
    key: str  # its plain spelling, or the emoji
    start: int
    end: int
    apart: bool  # punctuation or an emoji sets it apart from the word before


def words_in(text: str) -> list[Word]:
    words: list[Word] = []
    end, after_emoji = 0, False
    for found in _WORD.finditer(text):
        emoji = found["emoji"] is not None
        apart = emoji or after_emoji or not _WITHIN_A_NAME.fullmatch(text, end, found.start())
        key = found[0].rstrip("\ufe0e\ufe0f") if emoji else plain(found[0])
        words.append(Word(key, *found.span(), apart))
        end, after_emoji = found.end(), emoji
    return words


def keys_of(expression: str) -> tuple[str, ...]:
    return tuple(word.key for word in words_in(expression))
