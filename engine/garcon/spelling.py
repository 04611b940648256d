"""How a name may be spelt (G22): what makes no difference, and what is only a slip."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST_WITH_A_SLIP = 5
SHORTEST_WITH_A_SWAP = 4

_LETTERS_WITHOUT_A_BASE = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae"})
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# The accents of Latin, Greek and Cyrillic, and the vowel signs that Hebrew and Arabic mostly leave out.
_NOT_SPELLING = regex.compile(
    r"[^\p{L}\p{M}\p{N}]|[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u20e3\p{Variation_Selector}]"
)
_TYPED_ALIKE = _LETTERS_WITHOUT_A_BASE | str.maketrans("øđıىة", "odiيه")


def bare(text: str) -> str:
    """Like `plain`, for any script: it keeps the marks that are part of a letter, as in Hindi or Japanese."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_TYPED_ALIKE)
    return unicodedata.normalize("NFC", _NOT_SPELLING.sub("", letters))


def bare_spellings(name: str) -> set[str]:
    return {bare(name), bare(name.lower().translate(_UMLAUTS_SPELT_OUT))}


def plain(text: str) -> str:
    """Bare letters and digits: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS_WITHOUT_A_BASE)
    return "".join(filter(str.isalnum, letters))


def accented(text: str) -> str:
    """Like `plain`, but with the accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def spellings(name: str) -> set[str]:
    """The plain spellings that are as good as the name itself."""
    return {plain(name), plain(name.lower().translate(_UMLAUTS_SPELT_OUT))}


class Slips:
    """Finds the plain spellings that a word misses by one slip."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_length: dict[int, dict[str, str]] = defaultdict(dict)
        for name in names:
            if len(plain(name)) < SHORTEST_WITH_A_SWAP:
                continue
            for spelling in spellings(name):
                # ß is one key, so dropping it or swapping it with its neighbour is one slip.
                for keys in {spelling, spelling.replace("ss", "ß") if "ß" in name else spelling}:
                    self._by_length[len(keys)][keys] = spelling
        self._choices = {length: tuple(keys) for length, keys in self._by_length.items()}

    def near(self, word: str) -> set[str]:
        return {
            self._by_length[length][keys]
            for typed in {word, word.replace("ss", "ß")}
            for length in range(len(typed) - 1, len(typed) + 2)
            for keys, _, _ in process.extract(
                typed, self._choices.get(length, ()), scorer=OSA.distance, score_cutoff=1, limit=None
            )
            if length >= SHORTEST_WITH_A_SLIP or sorted(keys) == sorted(typed)
        }
