"""A room at one instant: all that a page or a JSON answer is drawn from."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from app.tables.members import MemberId
from app.tables.table import Table


class RoomSnapshot(Struct, eq=False):
    code: str
    table: Table
    present: frozenset[MemberId]
    watchers: int
    stalled: bool  # the database is away, or the log unreadable, so nothing moves and no time passes
    interrupted: bool  # the running timer has stood still for an outage
    gone: bool
    # The web layer keeps here what it has worked out: while the room is loaded, or for this snapshot.
    room_cache: dict[Hashable, Any]
    cache: dict[Hashable, Any] = {}
    unreadable: bool = False  # the log goes on with an entry that this release cannot read
