"""The notices that are owed, in the database, so that none is lost and several servers send only one.

There is a row for each subscription and table, which holds the latest notice: a newer one replaces it.
The row stays once it is sent, so the same occasion is not told again. Times are milliseconds of the
database's clock.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, case, delete, func, null, select, tuple_, update

from app.push import subscriptions
from app.push.values import Notice, Subscription
from app.store.database import Database
from app.store.schema import push_outbox as outbox
from app.store.schema import push_subscriptions, summaries

CLAIM = 4000  # a sender keeps renewing its claim, so this is how long the others wait for one that has died

_ROW = outbox.c


class Owed(NamedTuple):
    subscription: Subscription
    code: str
    key: str  # the person's at that table
    notice: Notice
    failures: int
    due: bool  # else it will be soon

    @property
    def slot(self) -> tuple[str, str]:
        """Names the row, whichever notice it holds."""
        return subscriptions.id_of(self.subscription), self.code


class NewNotice(NamedTuple):
    subscription: str
    code: str
    key: str
    seq: int  # of the summary that gave rise to it
    kind: str
    occasion: str
    delay: int


def _in_slots(owed: Collection[Owed]) -> ColumnElement[bool]:
    return tuple_(_ROW.subscription, _ROW.code).in_([one.slot for one in owed])


def _holding(owed: Collection[Owed]) -> ColumnElement[bool]:
    """The rows in which these notices have been neither sent nor replaced."""
    notices = [(*one.slot, one.notice.occasion) for one in owed]
    return and_(tuple_(_ROW.subscription, _ROW.code, _ROW.occasion).in_(notices), _ROW.due_at.is_not(None))


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._now = database.now

    async def add(self, notices: Sequence[NewNotice]) -> None:
        """Raises `Conflict` if a table or a subscription is gone."""
        new = self._database.insert(outbox).values(due_at=self._now + bindparam("delay"), failures=0)
        replaced = ("key", "seq", "kind", "occasion", "due_at", "failures")
        upsert = new.on_conflict_do_update(
            index_elements=["subscription", "code"],
            set_={name: new.excluded[name] for name in replaced},
            where=and_(_ROW.seq < new.excluded.seq, _ROW.occasion != new.excluded.occasion),
        )
        await self._database.run(upsert, [notice._asdict() for notice in sorted(notices)])

    async def owed(self, within: int, but_for_services: Collection[str], most: int) -> list[Owed]:
        """What is due within this time and unclaimed, longest due first."""
        query = (
            select(_ROW.code, _ROW.key, _ROW.kind, _ROW.occasion, _ROW.failures, _ROW.due_at <= self._now)
            .add_columns(*subscriptions.COLUMNS)
            .select_from(outbox.join(push_subscriptions).join(summaries, summaries.c.code == _ROW.code))
            .where(_ROW.due_at <= self._now + within, _ROW.blocked_until <= self._now)
            .where(summaries.c.seq >= _ROW.seq)  # a notice is stored just before its summary
            .where(push_subscriptions.c.service.not_in(but_for_services))
            .order_by(_ROW.due_at)
            .limit(most)
        )
        return [
            Owed(Subscription(*subscription), code, key, Notice(kind, occasion), failures, bool(due))
            for code, key, kind, occasion, failures, due, *subscription in await self._database.run(query)
        ]

    async def time_until_owed(self) -> int | None:
        """When the next notice is to be sent, or a claim on one lapses. None if all are told."""
        free_at = case((_ROW.blocked_until > _ROW.due_at, _ROW.blocked_until), else_=_ROW.due_at)
        query = select(func.min(free_at) - self._now).where(_ROW.due_at.is_not(None))
        [(left,)] = await self._database.run(query)
        return None if left is None else int(left)

    async def claim(self, owed: Collection[Owed]) -> list[Owed]:
        """Those that no other server has taken. A newer notice in their rows waits, and stays in order."""
        if not owed:
            return []
        free = and_(_ROW.due_at <= self._now, _ROW.blocked_until <= self._now)
        claim = update(outbox).where(_holding(owed), free).values(blocked_until=self._now + CLAIM)
        won = set(map(tuple, await self._database.run(claim.returning(_ROW.subscription, _ROW.code))))
        return [one for one in owed if one.slot in won]

    async def renew_claims(self, owed: Collection[Owed]) -> None:
        claimed = _ROW.blocked_until.between(self._now, self._now + CLAIM)
        await self._update(owed, and_(_in_slots(owed), claimed), blocked_until=self._now + CLAIM)

    async def postpone(self, owed: Collection[Owed], by: int) -> None:
        await self._update(owed, _holding(owed), due_at=self._now + by)

    async def mark_told(self, owed: Collection[Owed]) -> None:
        await self._update(owed, _holding(owed), due_at=None)

    async def withdraw(self, owed: Collection[Owed]) -> None:
        """They were never told, so they may come again, as a turn does after a pause."""
        if owed:
            await self._database.run(delete(outbox).where(_holding(owed), _ROW.blocked_until <= self._now))

    async def release(self, owed: Owed, *, again_in: int | None = None, nothing_for: int = 0) -> None:
        """End a claim. `nothing_for` holds back newer notices too."""
        same = _holding([owed])
        await self._update(
            [owed],
            _in_slots([owed]),
            due_at=case((same, null() if again_in is None else self._now + again_in), else_=_ROW.due_at),
            failures=case((same, owed.failures + (again_in is not None)), else_=_ROW.failures),
            blocked_until=self._now + nothing_for if nothing_for else 0,
        )

    async def _update(self, owed: Collection[Owed], rows: ColumnElement[bool], **values: Any) -> None:
        if owed:
            await self._database.run(update(outbox).where(rows).values(**values))
