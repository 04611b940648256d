"""A connection pool to SQLite or Postgres, from a URL as people write it."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Executable,
    Select,
    Table,
    delete,
    event,
    exc,
    literal_column,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.store import pooler
from app.store.postgres_url import BadUrl, read_url

logger = logging.getLogger(__name__)

# Reads have a pool of their own, so that the clock and the moves never queue behind them. On Postgres the
# moves and the notifier have one more connection each.
POOL_SIZE = 2
TIMEOUT_SECONDS = 5  # after which a silent database counts as away
POOL_TIMEOUT_SECONDS = 5
_RECYCLE_SECONDS = 240  # routers forget a connection that is idle for longer, and tell neither end
_DELETED_AT_ONCE = 100  # so that moves get their turn in between
_CHUNK = 5000  # values in one IN list; both drivers stop at 32,767

DRIVER_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class CannotStart(Exception):
    """The database cannot be used. The message says why, in one line and without the password."""


class Unavailable(Exception):
    """The database is away or cannot write. A write may or may not have happened."""


class Conflict(Exception):
    """A key is taken, or the row's table is gone."""


class Database:
    def __init__(self, url: str, *, patient: bool = False) -> None:
        """A `patient` one lets a statement take any time. Raises `CannotStart`."""
        self.url = url
        self.behind_pooler = False
        self._answered: Counter[AsyncEngine] = Counter()
        path = sqlite_path(url)
        self.is_postgres = path is None
        if path is not None:
            # SQLite has one writer, and waiting in the pool is fairer than waiting on its lock.
            self.engine, self._readers = _sqlite(path, connections=1), _sqlite(path, connections=POOL_SIZE)
            return
        try:
            self._postgres_url = read_url(url)
        except BadUrl as error:
            raise CannotStart(f"in the database URL, {error}") from None
        for warning in self._postgres_url.warnings:
            logger.warning(warning)
        timeouts = {"timeout": TIMEOUT_SECONDS, "command_timeout": None if patient else TIMEOUT_SECONDS}
        self._arguments = timeouts | self._postgres_url.arguments
        self.engine, self._readers = self._postgres(), self._postgres()

    async def adapt_to_pooler(self) -> None:
        """Before the first statement. Raises `CannotStart`."""
        if not self.is_postgres:
            return
        try:
            shared = await pooler.shares_sessions(self._arguments)
        except asyncpg.UndefinedObjectError as error:
            raise CannotStart(f"the database URL has an option that is not known: {cause(error)}") from None
        except (ValueError, OverflowError, *DRIVER_ERRORS) as error:
            raise cannot_open(error) from None
        if shared or self._postgres_url.says_pooled:
            self.behind_pooler = True
            self.engine, self._readers = self._postgres(), self._postgres()

    async def run(
        self, statement: Executable, rows: Sequence[Mapping[str, Any]] | None = None
    ) -> Sequence[Any]:
        """Run one statement, all or nothing. No lock outlives it, so a frozen server holds up no other."""
        engine = self._readers if isinstance(statement, Select) else self.engine
        while True:
            answered = self._answered[engine]
            try:
                async with engine.begin() as connection:
                    if self.behind_pooler and engine is self.engine:
                        await connection.exec_driver_sql(pooler.LIMIT_TRANSACTION)
                    result = await connection.execute(statement, rows)
                    self._answered[engine] += 1
                    return result.all() if result.returns_rows else ()
            except exc.IntegrityError:
                raise Conflict from None
            except exc.TimeoutError as error:
                # No connection came free. If others were answered meanwhile, the pool is only busy.
                if self._answered[engine] == answered:
                    raise Unavailable(cause(error)) from None
            except (exc.DBAPIError, *DRIVER_ERRORS) as error:
                raise Unavailable(cause(error)) from None

    async def delete_all(self, key: Column[str], *conditions: ColumnElement[bool]) -> None:
        """Delete the rows of the key's table that meet these conditions, a few at a time."""
        while found := await self.run(select(key).where(*conditions).limit(_DELETED_AT_ONCE)):
            # The conditions are checked again, since someone may have used a row meanwhile.
            await self.run(delete(key.table).where(key.in_([row[0] for row in found]), *conditions))

    async def close(self) -> None:
        await self._readers.dispose()
        await self.engine.dispose()

    @property
    def now(self) -> ColumnElement[int]:
        """The database's own time, which all servers share."""
        seconds = (
            "extract(epoch from statement_timestamp())"
            if self.is_postgres
            else "(julianday('now') - 2440587.5) * 86400"
        )
        return literal_column(f"cast({seconds} * 1000 as bigint)", BigInteger)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that knows `on_conflict_do_update`."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def connect_directly(self) -> Any:
        return await asyncpg.connect(**self._arguments)

    def _postgres(self) -> AsyncEngine:
        for_pooler = pooler.FOR_ASYNCPG | pooler.FOR_SQLALCHEMY if self.behind_pooler else {}
        engine = create_async_engine(
            "postgresql+asyncpg://",  # asyncpg reads the URL itself: SQLAlchemy fails on `?sslmode=`
            connect_args=self._arguments | for_pooler,
            isolation_level="READ COMMITTED" if self.behind_pooler else "AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=POOL_TIMEOUT_SECONDS,
            pool_recycle=_RECYCLE_SECONDS,
            hide_parameters=True,
        )

        @event.listens_for(engine.sync_engine, "checkout")
        def replace_if_closed(connection: Any, *_: object) -> None:
            if connection.driver_connection.is_closed():  # as by a database that went to sleep
                raise exc.DisconnectionError

        return engine


def sqlite_path(url: str) -> Path | None:
    """None for Postgres. Raises `CannotStart`."""
    if url.startswith(("postgresql://", "postgres://")):
        return None
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        raise CannotStart(
            "the database URL must be sqlite:///relative/file, sqlite:////absolute/file "
            "or postgresql://user:password@host/name"
        )
    return Path(name).expanduser()


def _sqlite(path: Path, connections: int) -> AsyncEngine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"cannot create the database's folder {path.parent}: {error.strerror}") from None
    engine = create_async_engine(
        f"sqlite+aiosqlite:///{path}",
        pool_size=connections,
        max_overflow=0,
        pool_timeout=POOL_TIMEOUT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def cause(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and rows hold seeds."""
    original = getattr(error, "orig", None) or error
    return str(original).partition("\n")[0] or type(original).__name__


def cannot_open(error: BaseException) -> CannotStart:
    return CannotStart(f"cannot open the database: {cause(error)}. Check --database")


def in_chunks(values: Sequence[str]) -> Iterator[list[str]]:
    remaining = iter(values)
    while chunk := list(islice(remaining, _CHUNK)):
        yield chunk
