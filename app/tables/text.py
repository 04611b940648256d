"""What people may write: names and chat lines. Scripts, joiners and emoji stay as typed."""

import unicodedata

import regex

from app.tables.refusal import Invalid, require

NAME_LENGTH = 20
TABLE_NAME_LENGTH = 40
CHAT_LENGTH = 300

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
# These come along with pasted text, where nobody can see them. They could reorder the sentence around a name.
_DIRECTION_MARK = regex.compile(r"\p{Bidi_Control}")
_ONCE_ALLOWED = regex.compile(r"[\u061c\u200e\u200f]")  # the marks that the first release kept in names
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\s\u2800]")
_CHARACTER = regex.compile(r"\X")
_LONGEST_CHARACTER = 16  # code points; the longest emoji has ten
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTYXIJSaeopcyxijsABEZHIKMNOPTYXov"
)


def clean_name(text: str) -> str:
    return _clean(text, NAME_LENGTH, "name_missing", "name_too_long")


def check_recorded_name(name: str) -> None:
    """A record cannot be changed, so its names must be ones that some release could have stored."""
    clean_name(name)
    plain = _ONCE_ALLOWED.sub("x", name)
    tidy = plain == " ".join(plain.split()) and not _DIRECTION_MARK.search(plain)
    require(tidy and len(name) <= NAME_LENGTH * _LONGEST_CHARACTER, "control_characters", Invalid)


def clean_table_name(text: str) -> str:
    return _clean(text, TABLE_NAME_LENGTH, "name_missing", "table_name_too_long") if text.strip() else ""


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
    require(not _CONTROL.search(text), "control_characters", Invalid)
    text = " ".join(_DIRECTION_MARK.sub("", text).split())
    require(_INVISIBLE.sub("", text), missing, Invalid)
    characters = _CHARACTER.findall(text)
    require(len(characters) <= most and max(map(len, characters)) <= _LONGEST_CHARACTER, too_long, Invalid)
    return text
