"""Which of the people on a shared device a message is from."""

from app.tables import claims
from app.tables.commands.base import Caller, Command
from app.tables.commands.chat import React, Say
from app.tables.commands.claiming import AnswerClaim, TakeSeatBack
from app.tables.commands.playing import Play, Premove
from app.tables.commands.seating import Leave, Rename, Sit
from app.tables.members import MemberId
from app.tables.refusal import Forbidden
from app.tables.sharing import keys_on, main_key, members_on
from app.tables.table import Table
from app.web.pages.requests import Draft, Hear, Hint, Pick, TakeDevice

_PERSONAL = (Play, Premove, Draft, Pick, Hint, Hear, TakeDevice, Say, React, Rename, Leave, Sit)


def caller_for(table: Table, device: Caller, request: Command, sender: MemberId | None) -> Caller:
    """A page names the `sender` itself, so that a move that is sent again never falls to the next person."""
    if sender is not None and isinstance(request, _PERSONAL):
        return as_member(table, device, sender)
    if not table.shared_devices:
        return device
    return device._replace(key=_concerned(table, device, request) or main_key(table, device.key))


def as_member(table: Table, device: Caller, member: MemberId) -> Caller:
    key = members_on(table, device.key).get(member)
    if key is None:
        raise Forbidden("not_seated")
    return device._replace(key=key)


def _concerned(table: Table, device: Caller, request: Command) -> str | None:
    """The key of the one person here who could have meant this."""
    keys: list[str] = []
    if isinstance(request, TakeSeatBack):
        keys = [key for key in keys_on(table, device.key) if table.former_device(key)]
    elif isinstance(request, AnswerClaim):
        here, asking = members_on(table, device.key), (c for c in table.claims if c.word == request.word)
        keys = [here[member] for claim in asking for member in claims.awaited(table, claim) if member in here]
    return keys[0] if keys else None
