"""The summaries of many tables at once, as current as their logs."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from app.rooms.outage import outage_as_refusal
from app.rooms.registry import RoomRegistry
from app.store.logs import wall_time
from app.tables import summary
from app.tables.refusal import Refusal
from app.tables.summary import Summary


class Listed(NamedTuple):
    summary: Summary
    changed_at: int  # by the wall clock


async def current_summaries(rooms: RoomRegistry, codes: Sequence[str]) -> list[Listed]:
    """One query, and a log is read only where its summary is behind. Tables that are gone are left out."""
    with outage_as_refusal():
        found = await rooms.services.store.summaries.read(codes)
    listed = []
    for code, stored in found.items():
        known = summary.decode(stored.body)
        if stored.behind or known is None:
            with suppress(Refusal):  # a table that cannot be read is shown as it last stood
                log = await rooms.read_log(code)
                rooms.services.summarizer.renew(log)
                known = summary.summarize(log)
        if known is not None:
            listed.append(Listed(known, stored.stored_at or wall_time()))
    return listed
