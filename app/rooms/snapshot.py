"""A room at one instant: all that a page or a JSON answer is drawn from."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from app.tables.table import MemberId, Table


class RoomSnapshot(Struct, eq=False):
    code: str
    table: Table
    present: frozenset[MemberId]
    watchers: int
    stalled: bool  # the database is away, so nothing moves and no time passes
    interrupted: bool  # the running timer has stood still for an outage
    gone: bool
    # The same for all moments of a room: for what the web layer works out once and seldom again.
    lasting: dict[Hashable, Any]
    # Whatever the web layer draws from this snapshot it may keep here, for the next viewer of the same kind.
    drawn: dict[Hashable, Any] = {}
