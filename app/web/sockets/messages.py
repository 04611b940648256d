"""Reading JSON from outside, from pages and from programs."""

import json
from typing import Annotated, Any

import msgspec
import regex
from msgspec import Meta

from app.tables.refusal import Invalid, TooLarge, require

LONGEST_MESSAGE = 16_384
DEEPEST = 8

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
MoveId = Annotated[str, Meta(min_length=1, max_length=64)]


def read_object(data: str | bytes) -> dict[str, Any]:
    """A JSON object of bounded size and depth. Its texts are not checked yet, so that its id can be had."""
    require(len(data) <= LONGEST_MESSAGE, "too_large", TooLarge)
    try:
        message = _parse(data)
    except (ValueError, RecursionError):
        raise Invalid("malformed", "not JSON") from None
    if not isinstance(message, dict):
        raise Invalid("malformed", "not a JSON object")
    return message


def _parse(data: str | bytes) -> object:
    try:
        return msgspec.json.decode(data)
    except ValueError:
        return json.loads(data)  # slower, but it reads a lone surrogate, and so its message's id


def check_content(message: dict[str, Any]) -> None:
    texts: list[str] = []
    level: list[Any] = [message]
    for depth in range(DEEPEST + 1):
        below: list[Any] = []
        for value in level:
            if (kind := type(value)) is str:
                texts.append(value)
            elif kind is dict or kind is list:
                if depth == DEEPEST:
                    raise Invalid("malformed", "nested too deeply")
                if kind is dict:
                    texts += value
                below += value.values() if kind is dict else value
            elif value and not abs(value) < 2**63:
                raise Invalid("malformed", "a number is out of range")
        if not (level := below):
            break
    require(_is_plain("".join(texts)), "control_characters", Invalid)


def id_in(message: dict[str, Any]) -> str | None:
    """What to answer under, even if the rest is refused."""
    id = message.get("id")
    return id if isinstance(id, str) and len(id) <= 64 and _is_plain(id) else None


def _is_plain(text: str) -> bool:
    return text.isprintable() or not _CONTROL.search(text)


def convert(message: object, shape: Any) -> Any:
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError as error:
        raise Invalid("malformed", str(error)) from None
