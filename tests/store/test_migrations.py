import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app.store.database import Database
from app.store.migrate import migrate
from app.store.schema import metadata


@pytest.mark.anyio
async def test_the_migrations_and_the_table_definitions_agree(database_url):
    database = Database(database_url)
    await migrate(database)
    await migrate(database)
    async with database.engine.connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    await database.close()
    assert differences == []
