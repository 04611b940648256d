"""Creating, reading and deleting the logs of tables. `writer.py` appends to them."""

import time
from collections.abc import Sequence

from sqlalchemy import bindparam, case, delete, exists, func, insert, select

from app.durations import DAY
from app.store.database import Conflict, Database, in_chunks
from app.store.schema import codes, entries, summaries, tables

_ALL = 2**31 - 1
_OWN = entries.c.code == tables.c.code
_EMPTY = ~exists().where(_OWN)
_CHANGED_AT = (
    select(entries.c.stored_at).where(_OWN).order_by(entries.c.seq.desc()).limit(1).scalar_subquery()
)
_HAS_DEADLINE = exists().where(summaries.c.code == tables.c.code, summaries.c.deadline.is_not(None))
_FROM = (
    select(entries.c.seq, entries.c.body)
    .where(entries.c.code == bindparam("code"), entries.c.seq >= bindparam("seq"))
    .order_by(entries.c.seq)
)
_SOME = _FROM.limit(bindparam("count"))
_AFTER = _FROM.with_only_columns(
    entries.c.seq, case((entries.c.seq > bindparam("seq"), entries.c.body), else_="")
)


def wall_time() -> int:
    return time.time_ns() // 1_000_000


def days_ago(days: float) -> int:
    return wall_time() - int(days * DAY)


def expiry_of(oldest: int | None, days: float) -> int:
    """When the oldest of some things expires. If there is none, when one that is made now would."""
    return (wall_time() if oldest is None else oldest) + int(days * DAY)


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def reserve(self, code: str, watch: str) -> bool:
        """Make an empty log, unless either code has ever been used."""
        try:
            await self._database.run(insert(codes).values([{"code": code}, {"code": watch}]))
            await self._database.run(insert(tables).values(code=code, watch=watch))
        except Conflict:
            return False
        return True

    async def was_given_out(self, code: str) -> bool:
        """Whether this has ever been a table's room code or watch code."""
        return bool(await self._database.run(select(codes.c.code).where(codes.c.code == code)))

    async def code_of(self, watch: str) -> str | None:
        found = await self._database.run(select(tables.c.code).where(tables.c.watch == watch))
        return found[0][0] if found else None

    async def read(self, code: str, seq: int, count: int = _ALL) -> list[tuple[int, str]]:
        """The entries from `seq` on. Ask for one known to exist: then none means the table is gone."""
        rows = await self._database.run(_SOME, [{"code": code, "seq": seq, "count": count}])
        return [(row[0], row[1]) for row in rows]

    async def read_after(self, code: str, seq: int) -> list[tuple[int, str]]:
        """As `read`, but entry `seq` comes without its body, which may be a whole record."""
        return [(row[0], row[1]) for row in await self._database.run(_AFTER, [{"code": code, "seq": seq}])]

    async def heads(self, wanted: Sequence[str]) -> dict[str, int]:
        """The last sequence number of each of these tables that still exists."""
        head = select(func.max(entries.c.seq)).where(_OWN).scalar_subquery()
        found: dict[str, int] = {}
        for chunk in in_chunks(wanted):
            rows = await self._database.run(select(tables.c.code, head).where(tables.c.code.in_(chunk)))
            found.update((row[0], row[1]) for row in rows)
        return found

    async def delete(self, code: str) -> None:
        await self._database.run(delete(tables).where(tables.c.code == code))

    async def empty(self) -> list[str]:
        """The codes that are reserved and have no entry: just being opened, or left by a crash."""
        return [row[0] for row in await self._database.run(select(tables.c.code).where(_EMPTY))]

    async def delete_if_empty(self, wanted: Sequence[str]) -> None:
        for chunk in in_chunks(wanted):
            await self._database.run(delete(tables).where(tables.c.code.in_(chunk), _EMPTY))

    async def expire(self, days: float) -> None:
        """Delete the tables at which nothing has happened for that long.

        One whose deadline runs is spared. It cannot be spared for ever, as bots take over and end its game.
        """
        await self._database.delete_all(tables.c.code, days_ago(days) > _CHANGED_AT, ~_HAS_DEADLINE)

    async def next_expiry(self, days: float) -> int:
        """Before this time of the wall clock, `expire` will find nothing."""
        oldest = select(func.min(_CHANGED_AT)).select_from(tables).where(~_HAS_DEADLINE)
        [(changed_at,)] = await self._database.run(oldest)
        return expiry_of(changed_at, days)
