"""Taking a backup while people play, and filling an empty database from one.

Neither migrates. The copy has the schema of its source, so that the release which wrote it can open it too.
"""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, MetaData, delete, exc, func, insert, inspect, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import backup_file, migrate, schema
from app.store.backup_file import BackupFailed
from app.store.database import DRIVER_ERRORS, Database, cause, sqlite_path

_ROWS_AT_ONCE = 200  # a row may hold a megabyte
_VERSION = "alembic_version"
_OF_RUNNING_SERVERS = {schema.servers.name, schema.presence.name}
# What a server writes by itself, before anyone has played.
_OF_A_START = {_VERSION, schema.clock.name, schema.roster.name, schema.schemas.name, schema.push_keys.name}


async def back_up(url: str, file: Path) -> int:
    """Gives the number of tables saved. Raises `BackupFailed` or `CannotStart`."""
    with _failing_as(f"cannot back up to {file}"):
        source = sqlite_path(url)
        with backup_file.replacing(_replaceable(file, source)) as new:
            if source is None:
                await _back_up_postgres(url, new)
            else:
                _back_up_sqlite(source, new)
            with backup_file.checked(new) as saved:
                return _count_tables(saved)


async def restore(url: str, file: Path) -> int:
    """All or nothing. Gives the number of tables restored. Raises `BackupFailed` or `CannotStart`."""
    with _failing_as(f"cannot restore {file} into the database"), backup_file.checked(file) as saved:
        revision = _known_revision(saved, str(file))
        with _removed_on_failure(sqlite_path(url)):
            async with _transaction(url, "READ COMMITTED") as target:
                await target.run_sync(_clear_if_unused)
                await target.run_sync(lambda target: _copy(saved, target, revision))
        return _count_tables(saved)


def _replaceable(file: Path, source: Path | None) -> Path:
    file = file.resolve()
    if file.exists() and not file.is_file():
        raise BackupFailed(f"{file} is not a file. Name one, such as tablee-backup.sqlite3")
    if backup_file.is_open(file) or (source and file in backup_file.with_side_files(source.resolve())):
        raise BackupFailed(f"{file} belongs to a database that is in use. Choose another name")
    return file


def _back_up_sqlite(source: Path, new: Path) -> None:
    if not source.is_file():
        raise BackupFailed(f"there is no database at {source}. Check --database")
    with backup_file.connected(source, "mode=rw") as live:
        _revision(live, str(source))
        # It reads one moment. SQLite's own `.backup` starts again with each write, and so may never end.
        live.exec_driver_sql("VACUUM INTO ?", (str(new),))


async def _back_up_postgres(url: str, new: Path) -> None:
    async with _transaction(url, "REPEATABLE READ") as live:
        revision = await live.run_sync(_known_revision, "the database")
        with backup_file.connected(new, "mode=rw") as target:
            await live.run_sync(_copy, target, revision)
            target.commit()


def _copy(source: Connection, target: Connection, revision: str) -> None:
    """The migrations say which tables there are, so none can be forgotten here."""
    migrate.upgrade_to(target, revision)
    made = MetaData()
    made.reflect(target)
    for table in made.sorted_tables:
        if table.name in (_VERSION, *_OF_RUNNING_SERVERS):
            continue
        target.execute(delete(table))  # a migration may have put a first row there
        with source.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE}) as rows:
            for some in rows.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in some])


def _clear_if_unused(target: Connection) -> None:
    """A database on which a server has only been started counts as empty."""
    migrate.lock(target)
    found = MetaData()
    found.reflect(target)
    filled = {
        name for name, table in found.tables.items() if target.execute(select(table).limit(1)).first()
    } - _OF_A_START
    if filled - _OF_RUNNING_SERVERS or found.tables.keys() - {_VERSION, *schema.metadata.tables}:
        raise BackupFailed("the database is not empty, and was left as it is. Name a new one with --database")
    if filled:
        raise BackupFailed("a server is using the database. Stop it, or name a new one with --database")
    found.drop_all(target)


def _revision(connection: Connection, what: str) -> str:
    revision = migrate.revision_of(connection)
    if revision is None or not inspect(connection).has_table(schema.entries.name):
        raise BackupFailed(f"{what} holds nothing of Tablée's")
    return revision


def _known_revision(connection: Connection, what: str) -> str:
    if (revision := _revision(connection, what)) not in migrate.known_revisions():
        raise BackupFailed(f"{what} has schema {revision}, from a newer release. Use that release's command")
    return revision


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()


@asynccontextmanager
async def _transaction(url: str, isolation_on_postgres: str) -> AsyncIterator[AsyncConnection]:
    database = Database(url, patient=True)
    try:
        await database.adapt_to_pooler()
        async with database.engine.connect() as connection:
            if database.is_postgres:
                await connection.execution_options(isolation_level=isolation_on_postgres)
            yield connection
            await connection.commit()
    finally:
        await database.close()


@contextmanager
def _removed_on_failure(path: Path | None) -> Iterator[None]:
    """Make this SQLite file, for its owner alone, unless it exists."""
    if path is None or path.exists():
        yield
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    try:
        yield
    except BaseException:
        for made in backup_file.with_side_files(path):
            made.unlink(missing_ok=True)
        raise


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (exc.SQLAlchemyError, sqlite3.Error, ValueError, *DRIVER_ERRORS) as error:
        raise BackupFailed(f"{what}: {getattr(error, 'strerror', None) or cause(error)}") from None
