"""`tablee backup` and `tablee restore`, and the way through `pg_dump`."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import insert, select

from app.store import schema
from app.store.backup import back_up, restore
from app.store.backup_file import BackupFailed
from app.store.database import Database
from app.store.migrate import migrate
from tests.hosting.commands import complaint, run, sql
from tests.released import FOLDER
from tests.support.party import Party
from tests.support.postgres import programs
from tests.support.process import TABLEE, environment
from tests.support.server import Server
from tests.support.statements import before_each_statement

SAMPLES = {int: 7, bool: True, bytes: b"\0\xff", str: "é'"}
SAVED = [table for table in schema.metadata.sorted_tables if table.name not in ("servers", "presence")]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "what? #1.sqlite3"


@pytest.fixture
def released(file):
    return shutil.copyfile(FOLDER / "0001.sqlite3", file)


def tables_of(url):
    on_postgres = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    return sql(url, on_postgres if url.startswith("postgres") else "SELECT name FROM sqlite_master")


def assert_plays_on(party, url, saved):
    with Server(url) as party.server:
        assert party.get(0) == saved
        assert party.play_until(lambda table: table["step"] > 10)["step"] > saved["step"]


def test_a_host_moves_from_sqlite_up_to_postgres_in_mid_game(sqlite_url, postgres, file):
    empty = postgres.new_database()
    with Server(sqlite_url) as server:
        party = Party(server, "da-luigi").start()
        party.play_until(lambda table: table["step"] > 5)
        saved = party.get(0)
        assert "Saved 1 table" in run(TABLEE, "backup", file, "--database", sqlite_url, env=environment())
        party.play_until(lambda table: table["step"] > 10)
    assert file.stat().st_mode & 0o777 == 0o600
    assert "Restored 1 table" in run(TABLEE, "restore", file, env=environment(TABLEE_DATABASE_URL=empty))
    assert list(file.parent.iterdir()) == [file]
    for url in (empty, f"sqlite:///{shutil.copy(file, file.with_name('itself'))}"):
        assert_plays_on(party, url, saved)
    assert "not empty" in complaint("restore", file, "--database", empty)


@pytest.mark.anyio
async def test_every_column_of_every_table_comes_back(postgres, sqlite_url, file):
    async def contents(url, *, fill=False):
        database = Database(url)
        if fill:
            await migrate(database)
            for table in SAVED:
                row = {column.name: SAMPLES[column.type.python_type] for column in table.columns}
                await database.run(insert(table).values(row))
        found = [set(await database.run(select(table))) for table in SAVED]
        await database.close()
        return found

    first, last = postgres.new_database(), postgres.new_database()
    before = await contents(first, fill=True)
    for source, target in ((first, sqlite_url), (sqlite_url, last)):
        await back_up(source, file)
        await restore(target, file)
        assert await contents(target) == before


def test_a_backup_of_postgres_is_of_one_moment(postgres, released):
    url, numbers = postgres.new_database(), count()
    asyncio.run(restore(url, released))

    def open_a_table(statement):
        if statement.endswith(("FROM tables", "FROM entries")):
            code = next(numbers)
            sql(url, f"INSERT INTO tables VALUES ({code}, {code})")
            sql(url, f"INSERT INTO entries VALUES ({code}, 1, 1, 1, '')")

    before = sql(url, "SELECT count(*) FROM entries")
    with before_each_statement(url, open_a_table):
        asyncio.run(back_up(url, saved := released.with_name("saved")))
    assert (
        sql(f"sqlite:///{saved}", "SELECT count(*) FROM entries")
        == before
        != sql(url, "SELECT count(*) FROM entries")
    )


def test_a_first_release_database_is_restored_and_saved_unmigrated_and_then_opens(database_url, released):
    with Server(database_url), pytest.raises(BackupFailed, match="a server is using"):
        asyncio.run(restore(database_url, released))
    asyncio.run(restore(database_url, released))  # a start alone does not fill a database
    asyncio.run(back_up(database_url, released))
    assert sql(database_url, "SELECT * FROM alembic_version") == ["0001"]
    with Server(database_url) as server:
        codes = sql(f"sqlite:///{released}", "SELECT code FROM tables")
        assert {server.http.get(f"/api/tables/{code}").status_code for code in codes} == {200}


def test_a_failed_backup_keeps_the_older_one_and_creates_no_database(database_url, released, tmp_path):
    older = released.read_bytes()
    with pytest.raises(BackupFailed, match=r"no database at|nothing of Tablée's"):
        asyncio.run(back_up(database_url, released))
    assert released.read_bytes() == older
    assert sorted(tmp_path.rglob("*")) == [released.parent, released]
    assert not tables_of(database_url)


def test_a_backup_never_replaces_its_own_database_or_a_folder(released):
    for target, words in ((released, "in use"), (released.parent, "not a file"), (released / "a", "cannot")):
        with pytest.raises(BackupFailed, match=words):
            asyncio.run(back_up(f"sqlite:///{released}", target))


def change(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)


def test_a_restore_that_fails_half_way_leaves_nothing(database_url, released, tmp_path):
    change(released, "INSERT INTO entries VALUES ('NO TABLE', 1, 1, 1, '')")
    with pytest.raises(BackupFailed, match=r"(?i)foreign key"):
        asyncio.run(restore(database_url, released))
    assert sorted(tmp_path.rglob("*")) == [released.parent, released]
    assert not tables_of(database_url)


def test_another_programs_database_is_not_empty(database_url, released):
    sql(database_url, "CREATE TABLE recipes (name text)")
    with pytest.raises(BackupFailed, match="not empty"):
        asyncio.run(restore(database_url, released))
    assert tables_of(database_url) == ["recipes"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.unlink(), "there is no file"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_text("Dear diary"), "not a backup"),
        (lambda file: file.write_bytes(b"PGDMP\1"), "pg_restore"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-10]), "cut short"),
        (lambda file: change(file, "DROP TABLE alembic_version"), "nothing of Tablée's"),
        (lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ],
)
def test_a_bad_file_is_named_for_what_it_is(released, sqlite_url, tmp_path, spoil, words):
    spoil(released)
    with pytest.raises(BackupFailed, match=words):
        asyncio.run(restore(sqlite_url, released))
    assert list(tmp_path.iterdir()) == [released.parent]


def test_a_pg_dump_taken_in_mid_game_plays_on(postgres, file):
    url, empty = postgres.new_database(), postgres.new_database()
    with Server(url) as server:
        party = Party(server, "da-luigi").start()
        party.play_until(lambda table: table["step"] > 5)
        saved = party.get(0)
        run(programs() / "pg_dump", "--format=custom", "--file", file, url)
        party.play_until(lambda table: table["step"] > 10)
    run(programs() / "pg_restore", "--no-owner", "--single-transaction", "--dbname", empty, file)
    assert_plays_on(party, empty, saved)
