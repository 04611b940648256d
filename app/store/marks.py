"""Marks on the tables that are being played, written ahead of their entries.

A server may die between an entry and its summary. The others then need look only at the marked tables.
"""

from collections.abc import Iterable

from cachetools import TTLCache

from app.store.database import Database, in_chunks
from app.store.schema import marks

LIFETIME = 600_000  # after which a mark may be removed, if its table's summary is current
_TRUSTED_SECONDS = LIFETIME / 1000 / 2
_REMEMBERED = 100_000


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._fresh: TTLCache[str, None] = TTLCache(_REMEMBERED, _TRUSTED_SECONDS)

    async def ensure(self, codes: Iterable[str]) -> None:
        """Costs a write once in five minutes for each table, and otherwise nothing."""
        # Sorted, because two servers' unsorted batches deadlock.
        for chunk in in_chunks(sorted({code for code in codes if code not in self._fresh})):
            now = self._database.now
            new = self._database.insert(marks).values([{"code": code, "made_at": now} for code in chunk])
            await self._database.run(
                new.on_conflict_do_update(index_elements=["code"], set_={"made_at": now})
            )
            self._fresh.update(dict.fromkeys(chunk))
