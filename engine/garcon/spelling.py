"""Which dish a typed name means (G21, G22). It knows the whole menu, and never the tray."""

import re
import unicodedata

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.garcon.components import NAMES_AT_ONCE
from engine.garcon.names import NAMES

SHORTEST_WITH_A_SLIP = 5

# fmt: off
_ARTICLES = (
    "a", "an", "the", "some",
    "der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer",
    "le", "la", "les", "l", "un", "une", "du", "des", "dela", "del",
)
# fmt: on
_WORD = re.compile(r"[^\W_]+")
_LETTERS_WITHOUT_A_BASE = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae"})
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def plain(text: str) -> str:
    """Bare letters and digits: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS_WITHOUT_A_BASE)
    return "".join(filter(str.isalnum, letters))


def spellings(name: str) -> tuple[str, ...]:
    usual = plain(name), plain(name.lower().translate(_UMLAUTS_SPELT_OUT))
    return (*usual, _with_sharp_s(plain(name))) if "ß" in name else usual


def _with_sharp_s(spelling: str) -> str:
    """ß is one key, so dropping or swapping it is one slip."""
    return spelling.replace("ss", "ß")


def _index(shortest: int) -> dict[str, str]:
    return {
        spelling: item
        for language in NAMES.values()
        for item, names in language.items()
        for name in names
        if len(plain(name)) >= shortest
        for spelling in spellings(name)
    }


_ITEM_SPELT = _index(shortest=1)
_FORGIVING = tuple(_index(SHORTEST_WITH_A_SLIP))


def item_meant(name: str) -> str | None:
    """None if the name fits no dish, or several."""
    whole = plain(name)
    if whole in _ITEM_SPELT:
        return _ITEM_SPELT[whole]
    items = {_ITEM_SPELT[spelling] for spelling in _closest(whole, one_word=len(_WORD.findall(name)) == 1)}
    return items.pop() if len(items) == 1 else None


def items_meant(text: str) -> tuple[str | None, ...]:
    """One answer for each name between commas. Text without any name is one that fits nothing."""
    names = [name for name in unicodedata.normalize("NFKC", text).split(",") if plain(name)]
    # One too many is enough for the rules to refuse it; looking up dozens would only cost time.
    return tuple(map(item_meant, names[: NAMES_AT_ONCE + 1])) or (None,)


def _closest(whole: str, *, one_word: bool) -> list[str]:
    # In one word a slip is likelier than an article: "ancakes" are pancakes, but "an cake" is cake.
    if one_word and (near := _within_a_slip([whole])):
        return near
    readings = [whole, *(whole[len(article) :] for article in _ARTICLES if whole.startswith(article))]
    return (
        [reading for reading in readings if reading in _ITEM_SPELT]
        or _within_a_slip(readings)
        or _within_a_slip([_with_sharp_s(reading) for reading in readings if "ss" in reading])
    )


def _within_a_slip(readings: list[str]) -> list[str]:
    return [
        spelling
        for reading in readings
        for spelling, _, _ in process.extract(
            reading, _FORGIVING, scorer=OSA.distance, score_cutoff=1, limit=None
        )
    ]
