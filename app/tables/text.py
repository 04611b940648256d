"""What people may write: names and chat lines. Scripts, joiners and emoji stay as typed."""

import unicodedata

import regex

from app.tables.refusal import Invalid, require

NAME_LENGTH = 20
CHAT_LENGTH = 300

# Bidirectional overrides and isolates count as controls: they could reorder the sentence around a name.
CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\s\u2800]")
_CHARACTER = regex.compile(r"\X")
_LONGEST_CHARACTER = 16  # code points; the longest emoji has ten
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTYXIJSaeopcyxijsABEZHIKMNOPTYXov"
)


def clean_name(text: str) -> str:
    return _clean(text, NAME_LENGTH, "name_missing", "name_too_long")


def clean_chat(text: str) -> str:
    return _clean(text, CHAT_LENGTH, "chat_missing", "chat_too_long")


def skeleton(name: str) -> str:
    """The same for two names that a reader could not tell apart."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).translate(_LOOK_ALIKES).casefold()


def initial(name: str) -> str:
    first = _CHARACTER.match(name)
    letter = first[0] if first else ""
    return letter.upper() if len(letter.upper()) == len(letter) else letter


def _clean(text: str, most: int, missing: str, too_long: str) -> str:
    require(not CONTROL.search(text), "control_characters", Invalid)
    text = " ".join(text.split())
    require(_INVISIBLE.sub("", text), missing, Invalid)
    characters = _CHARACTER.findall(text)
    require(len(characters) <= most and max(map(len, characters)) <= _LONGEST_CHARACTER, too_long, Invalid)
    return text
