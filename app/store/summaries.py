"""One row for each table, which says how it stands. Any of them can be made again from the log."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BindParameter, ColumnElement, bindparam, delete, false, func, or_, select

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


# These are scalar subqueries, which go by the key. For a join or an `EXISTS`, Postgres may scan all entries.


def _stored_at(code: ColumnElement[str], seq: ColumnElement[int]) -> ColumnElement[int]:
    """When that entry was stored, or null if there is none."""
    found = select(entries.c.stored_at).where(entries.c.code == code, entries.c.seq == seq)
    return found.correlate_except(entries).scalar_subquery()


def _summary_seq(code: ColumnElement[str]) -> ColumnElement[int]:
    found = select(summaries.c.seq).where(summaries.c.code == code)
    return func.coalesce(found.correlate_except(summaries).scalar_subquery(), 0)


def _behind(code: ColumnElement[str], seq: ColumnElement[int] | None = None) -> ColumnElement[bool]:
    """The table has an entry that its summary has not seen."""
    return _stored_at(code, (_summary_seq(code) if seq is None else seq) + 1).is_not(None)


_CODES: BindParameter[list[str]] = bindparam("codes", expanding=True)
_READ = select(
    summaries.c.code,
    summaries.c.seq,
    summaries.c.body,
    _stored_at(summaries.c.code, summaries.c.seq),
    _behind(summaries.c.code, summaries.c.seq),
).where(summaries.c.code.in_(_CODES))
_EXISTING = select(tables.c.code).where(tables.c.code.in_(_CODES))
_MARKS = (
    select(marks.c.code, _summary_seq(marks.c.code), _behind(marks.c.code))
    .where(marks.c.code.in_(_CODES))
    .order_by(select(summaries.c.due).where(summaries.c.code == marks.c.code).scalar_subquery().is_(None))
)
_DUE = select(summaries.c.code).where(summaries.c.due <= bindparam("now")).order_by(summaries.c.due)


class Summaries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._expired = marks.c.made_at < database.now - LIFETIME
        self._to_attend = select(marks.c.code).where(or_(_behind(marks.c.code), self._expired))

    async def read(self, codes: Sequence[str]) -> dict[str, StoredSummary]:
        """For each of these tables that exists."""
        found: dict[str, StoredSummary] = {}
        for chunk in in_chunks(codes):
            for code, seq, body, stored_at, behind in await self._database.run(_READ, [{"codes": chunk}]):
                found[code] = StoredSummary(seq, body, stored_at, bool(behind))
        for chunk in in_chunks([code for code in codes if code not in found]):
            for (code,) in await self._database.run(_EXISTING, [{"codes": chunk}]):
                found[code] = StoredSummary(None, None, None, behind=True)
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

    async def next_due(self) -> int | None:
        [(due,)] = await self._database.run(select(func.min(summaries.c.due)))
        return None if due is None else int(due)

    async def marks_to_attend(self) -> list[Mark]:
        """Those whose table's summary is behind, or else that have expired. Tables with a due time lead."""
        found: list[Mark] = []
        for chunk in in_chunks([row[0] for row in await self._database.run(self._to_attend)]):
            rows = await self._database.run(_MARKS, [{"codes": chunk}])
            found += (Mark(code, seq, bool(behind)) for code, seq, behind in rows)
        return found

    async def unmark(self, codes: Sequence[str]) -> None:
        """A mark that has been renewed meanwhile stays."""
        for chunk in in_chunks(codes):
            await self._database.run(delete(marks).where(marks.c.code.in_(chunk), self._expired))

    async def survey(self, after: str, count: int, format: str | None) -> list[tuple[str, bool]]:
        """The next tables in order of their codes, each with whether its log must be read.

        It must if its summary is behind or missing, or if a format is given and its latest checkpoint has
        another.
        """
        own = select(checkpoints.c.format).where(checkpoints.c.code == tables.c.code)
        latest = own.order_by(checkpoints.c.seq.desc()).limit(1).scalar_subquery()
        outdated = func.coalesce(latest, format) != format if format else false()
        page = (
            select(tables.c.code, _behind(tables.c.code) | outdated)
            .where(tables.c.code > after)
            .order_by(tables.c.code)
            .limit(count)
        )
        return [(code, bool(behind)) for code, behind in await self._database.run(page)]
