"""The codes that name a table, and the secrets that name a member."""

import secrets
from hashlib import sha256

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which are misread
ROOM_LENGTH = 8
WATCH_LENGTH = 12


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str, length: int) -> str | None:
    """A code as people type it: in any letter case, with spaces or dashes."""
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == length and set(code) <= set(_ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    return secrets.token_hex(16)


def key_of(code: str, token: str) -> str:
    """What is stored of a token. It differs by table, so that a browser's tables cannot be linked."""
    return sha256(f"{code}:{token}".encode(errors="replace")).hexdigest()[:32]
