"""Reading JSON from outside, on either door."""

import json
from typing import Annotated, Any

import msgspec
import regex
from msgspec import Meta

from app.rooms.refusal import Invalid, TooLarge, require

LONGEST_MESSAGE = 16_384
DEEPEST = 8

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
MoveId = Annotated[str, Meta(min_length=1, max_length=64)]


def read_object(data: str | bytes) -> dict[str, Any]:
    """A JSON object of bounded size and depth. Its texts are not checked yet, so that its id can be had."""
    require(len(data) <= LONGEST_MESSAGE, "too_large", TooLarge)
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise Invalid("malformed", "not JSON") from None
    if not isinstance(message, dict):
        raise Invalid("malformed", "not a JSON object")
    return message


def check_content(value: object, depth: int = 0) -> None:
    if isinstance(value, str):
        require(value.isprintable() or not _CONTROL.search(value), "control_characters", Invalid)
    elif isinstance(value, dict | list):
        if depth >= DEEPEST:
            raise Invalid("malformed", "nested too deeply")
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            check_content(inner, depth + 1)
    elif isinstance(value, int | float) and not abs(value) < 2**63:
        raise Invalid("malformed", "a number is out of range")


def id_in(message: dict[str, Any]) -> str | None:
    """What to answer under, even if the rest is refused."""
    id = message.get("id")
    return id if isinstance(id, str) and len(id) <= 64 and not _CONTROL.search(id) else None


def convert(message: object, shape: Any) -> Any:
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError as error:
        raise Invalid("malformed", str(error)) from None
