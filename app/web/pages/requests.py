"""What a page may send over its socket: a command for the room, or something for itself alone."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, get_args

from msgspec import Meta

from app.tables.commands.base import Command
from app.tables.entries import Sendable
from app.tables.members import MemberId
from app.tables.refusal import Invalid, engine_refusals, require
from app.web.render.scene import Word
from app.web.sockets import messages
from engine.values import converter

LONGEST_SPEECH = 240


class Ping(Command, frozen=True, tag="ping"):
    """The heartbeat. A page also sends one as soon as it is hidden or shown."""

    hidden: bool = False


class Draft(Command, frozen=True, tag="draft"):
    step: int
    actions: Annotated[tuple[dict[str, Any], ...], Meta(max_length=64)]


class Pick(Command, frozen=True, tag="pick"):
    step: int
    group: Word
    value: Word
    most: Annotated[int, Meta(ge=1, le=8)]


class Hint(Command, frozen=True, tag="hint"):
    pass


class Hear(Command, frozen=True, tag="hear"):
    """The latest words that a player's browser has heard, as in `engine.game.Speech`."""

    step: int
    text: Annotated[str, Meta(max_length=LONGEST_SPEECH)]
    language: str
    finished: bool
    cut: bool = False


class TakeDevice(Command, frozen=True, tag="take_device"):
    """A shared device has reached the person who may see its secrets now."""

    step: int


Request: TypeAlias = Sendable | Ping | Draft | Pick | Hint | Hear | TakeDevice

_as_request: Callable[[object], Request] = converter(Request, "message")
_STEPPED = {kind.__struct_config__.tag for kind in get_args(Request) if "step" in kind.__struct_fields__}


def read_sender(fields: dict[str, Any]) -> MemberId | None:
    """On a shared device, whom the message is from. A form's field gives it as text."""
    sender = fields.get("sender")
    if sender is None:
        return None
    require(str(sender).isdecimal() and len(str(sender)) < 10, "malformed", Invalid)
    return int(sender)


def read_request(fields: dict[str, Any], id: str | None) -> Request:
    """The browser stamps every message with an id and the step, whether its command needs them or not."""
    messages.check_content(fields)
    if "id" in fields:
        require(id, "malformed", Invalid)
        del fields["id"]
    fields.pop("headers", None)
    fields.pop("sender", None)
    if str(fields.get("do")) not in _STEPPED:
        fields.pop("step", None)
    with engine_refusals():
        return _as_request(fields)
