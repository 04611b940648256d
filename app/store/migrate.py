"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc

from app.paths import MIGRATIONS
from app.store.database import DRIVER_ERRORS, CannotStart, Database, cause

_LOCK = 0x7AB1EE


async def migrate(database: Database) -> None:
    """In one transaction and under a lock, so that servers that start together migrate once."""
    try:
        async with database.engine.connect() as connection:
            if database.is_postgres:
                await connection.execution_options(isolation_level="READ COMMITTED")
                await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
            else:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            await connection.run_sync(_upgrade)
            await connection.commit()
    except (exc.DBAPIError, ValueError, OverflowError, *DRIVER_ERRORS) as error:
        raise CannotStart(f"cannot open the database: {cause(error)}. Check --database") from None


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise CannotStart(f"the database has schema {found}, from a newer release. Upgrade Tablée to open it")
    command.upgrade(config, "head")
