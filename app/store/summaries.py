"""One row for each table, which says how it stands. Any of them can be made again from the log."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, or_, select

from app.store.database import Database, in_chunks
from app.store.marks import LIFETIME
from app.store.schema import checkpoints, entries, marks, summaries, tables


class SummaryRow(NamedTuple):
    code: str
    seq: int
    due: int | None
    deadline: int | None
    body: str


class StoredSummary(NamedTuple):
    seq: int | None  # None, like the body and the time, for a table that has no summary yet
    body: str | None
    stored_at: int | None  # when entry `seq` was stored, by the wall clock
    behind: bool  # the log goes on after it


class Mark(NamedTuple):
    code: str
    seq: int  # of the table's summary, or 0
    behind: bool


def _behind(code: ColumnElement[str]) -> ColumnElement[bool]:
    """For a query that joins `summaries`: the table has an entry that its summary has not seen."""
    unseen = func.coalesce(summaries.c.seq, 0) + 1
    return exists().where(entries.c.code == code, entries.c.seq == unseen).correlate_except(entries)


_STORED_AT = select(entries.c.stored_at).where(
    entries.c.code == summaries.c.code, entries.c.seq == summaries.c.seq
)
_READ = (
    select(tables.c.code, summaries.c.seq, summaries.c.body, _STORED_AT.scalar_subquery())
    .add_columns(_behind(tables.c.code))
    .select_from(tables.outerjoin(summaries))
    .where(tables.c.code.in_(bindparam("codes", expanding=True)))
)
_MARKED = marks.outerjoin(summaries, summaries.c.code == marks.c.code)
_DUE = select(summaries.c.code).where(summaries.c.due <= bindparam("now")).order_by(summaries.c.due)


class Summaries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._expired = marks.c.made_at < database.now - LIFETIME
        self._marks = (
            select(marks.c.code, func.coalesce(summaries.c.seq, 0), _behind(marks.c.code))
            .select_from(_MARKED)
            .where(or_(_behind(marks.c.code), self._expired))
            .order_by(summaries.c.due.is_(None))
        )

    async def read(self, codes: Sequence[str]) -> dict[str, StoredSummary]:
        """For each of these tables that exists."""
        found: dict[str, StoredSummary] = {}
        for chunk in in_chunks(codes):
            for code, seq, body, stored_at, behind in await self._database.run(_READ, [{"codes": chunk}]):
                found[code] = StoredSummary(seq, body, stored_at, bool(behind))
        return found

    async def write(self, rows: Sequence[SummaryRow]) -> None:
        """A later summary is kept. Raises `Conflict` if a table is gone."""
        if not rows:
            return
        new = self._database.insert(summaries)
        upsert = new.on_conflict_do_update(
            index_elements=["code"],
            set_={name: new.excluded[name] for name in SummaryRow._fields[1:]},
            where=summaries.c.seq <= new.excluded.seq,
        )
        await self._database.run(upsert, [row._asdict() for row in sorted(rows)])

    async def due(self, now: int) -> list[str]:
        """The tables at which something should have happened by this time of the play clock."""
        return [row[0] for row in await self._database.run(_DUE, [{"now": now}])]

    async def marks_to_attend(self) -> list[Mark]:
        """Those whose table's summary is behind, or else that have expired. Tables with a due time lead."""
        return [Mark(code, seq, bool(behind)) for code, seq, behind in await self._database.run(self._marks)]

    async def unmark(self, codes: Sequence[str]) -> None:
        """A mark that has been renewed meanwhile stays."""
        for chunk in in_chunks(codes):
            await self._database.run(delete(marks).where(marks.c.code.in_(chunk), self._expired))

    async def survey(self, after: str, count: int, format: str) -> list[tuple[str, bool]]:
        """The next tables in order of their codes, each with whether its log must be read.

        It must if its summary is behind or missing, or if it has checkpoints but none in this format.
        """
        own = checkpoints.c.code == tables.c.code
        outdated = exists().where(own) & ~exists().where(own, checkpoints.c.format == format)
        page = (
            select(tables.c.code, _behind(tables.c.code) | outdated)
            .select_from(tables.outerjoin(summaries))
            .where(tables.c.code > after)
            .order_by(tables.c.code)
            .limit(count)
        )
        return [(code, bool(behind)) for code, behind in await self._database.run(page)]
