"""What a tap sends. Each of these gives a `data-send` attribute; the browser adds `id` and `step`."""

from collections.abc import Mapping

import msgspec
from markupsafe import Markup

from engine.values import Action

_UNSAFE = str.maketrans({"'": "&#39;", "&": "&amp;", "<": "&lt;", ">": "&gt;"})


def message(do: str, **fields: object) -> str:
    return msgspec.json.encode({"do": do, **fields}).decode()


def send(do: str, **fields: object) -> Markup:
    return Markup(f"data-send='{message(do, **fields).translate(_UNSAFE)}'")


def play(*actions: Action | Mapping[str, object]) -> Markup:
    """Make a move, or commit a whole draft."""
    return send("play", actions=actions)


def draft(*actions: Action | Mapping[str, object]) -> Markup:
    """Make these the private draft, and forget all picks."""
    return send("draft", actions=actions)


def pick(group: str, value: object, most: int = 1) -> Markup:
    """Half choose something, or take that back. A group keeps its latest `most` picks."""
    return send("pick", group=group, value=str(value), most=most)
