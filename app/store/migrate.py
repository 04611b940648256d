"""Bringing a database up to this release's schema, while servers of other releases may be using it."""

import asyncio
import logging
from itertools import count

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc, func, insert, inspect, select

from app.paths import MIGRATIONS
from app.store.database import DRIVER_ERRORS, CannotStart, Database, cannot_open
from app.store.schema import schemas, servers

logger = logging.getLogger(__name__)

# A release that knows this revision can work on today's schema. It stays, since migrations only add.
OLDEST_SERVED = "0008"

_FIRST_RELEASE = "0001"
_FIRST_RELEASE_SILENCE = 3000  # its servers call in once a second
_LOCK = 0x7AB1EE
_LOCK_WAIT = "500ms"  # moves queue behind a migration that waits for a table
_TABLE_BUSY = ("55P03", "40P01")  # Postgres's codes for that wait running out, and for a deadlock
_RETRY_SECONDS = 2


async def migrate(database: Database) -> None:
    """Raises `CannotStart`."""
    try:
        await _refuse_beside_first_release(database)
        for tries in count():
            if await _try_to_upgrade(database):
                return
            if tries == 0:
                logger.warning("The upgrade waits for a table that is in use, perhaps by a backup")
            await asyncio.sleep(_RETRY_SECONDS)
    except (exc.DBAPIError, ValueError, OverflowError, *DRIVER_ERRORS) as error:
        raise cannot_open(error) from None


async def _refuse_beside_first_release(database: Database) -> None:
    """That release cannot say what it reads. A server that was killed a moment ago calls in no more."""
    async with database.engine.connect() as connection:
        if await connection.run_sync(revision_of) != _FIRST_RELEASE:
            return
    latest_call = select(func.max(servers.c.seen_at), database.now)
    [(seen_at, now)] = await database.run(latest_call)
    if seen_at is None or now - seen_at > _FIRST_RELEASE_SILENCE:
        return
    await asyncio.sleep(_FIRST_RELEASE_SILENCE / 1000)
    async with database.engine.connect() as connection:
        # Asked in this order, because a server of this release calls in only once it has migrated.
        called_again = (await connection.scalar(latest_call) or 0) > seen_at
        if called_again and await connection.run_sync(revision_of) == _FIRST_RELEASE:
            raise CannotStart(
                "a server of the first release is still using this database. Stop it, then start this one"
            )


async def _try_to_upgrade(database: Database) -> bool:
    """In one transaction and under a lock, so that servers that start together migrate once."""
    try:
        async with database.engine.connect() as connection:
            if database.is_postgres:
                await connection.execution_options(isolation_level="READ COMMITTED")
            await connection.run_sync(lock)
            await connection.run_sync(_upgrade)
            await connection.commit()
    except exc.DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) not in _TABLE_BUSY:
            raise
        return False
    return True


def lock(connection: Connection) -> None:
    """Until this transaction ends, nobody else changes the schema."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_WAIT}'")
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}


def upgrade_to(connection: Connection, revision: str) -> None:
    command.upgrade(_config(connection), revision)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _upgrade(connection: Connection) -> None:
    known = known_revisions()
    found = revision_of(connection)
    if found is None or found in known:
        upgrade_to(connection, "head")
        if _oldest_served(connection, head := revision_of(connection)) is None:
            connection.execute(insert(schemas).values(revision=head, oldest_served=OLDEST_SERVED))
    elif _oldest_served(connection, found) not in known:
        raise CannotStart(f"the database has schema {found}, from a newer release. Upgrade Tablée to open it")


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _oldest_served(connection: Connection, revision: str | None) -> str | None:
    if not inspect(connection).has_table(schemas.name):
        return None
    oldest: str | None = connection.scalar(select(schemas.c.oldest_served).filter_by(revision=revision))
    return oldest
