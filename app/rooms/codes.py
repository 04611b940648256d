"""The codes that name a table, and the secrets that name a member."""

import secrets
from hashlib import sha256

import regex

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which are misread
ROOM_LENGTH = 8
WATCH_LENGTH = 12

# Patterns for what may stand between a code's characters.
SPACER = r"[\s\p{Dash}]"
INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_PADDING = regex.compile(f"{SPACER}|{INVISIBLE}")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str, length: int) -> str | None:
    """A code as people type it: in any letter case, with spaces or dashes of any kind."""
    code = _PADDING.sub("", typed).upper()
    return code if len(code) == length and set(code) <= set(ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    return secrets.token_hex(16)


def key_of(code: str, token: str) -> str:
    """What is stored of a token. It differs by table, so that a browser's tables cannot be linked."""
    return sha256(f"{code}:{token}".encode(errors="replace")).hexdigest()[:32]
