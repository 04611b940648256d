"""What cannot start ends with one line that says what to do, and never shows a password."""

import socket

import pytest

from tests.hosting.commands import complaint, sql
from tests.support.postgres import free_port
from tests.support.server import Server

PASSWORD = "crouton"


def about_database(url):
    line = complaint("--port", "0", "--database", url)
    assert PASSWORD not in line
    return line


def test_a_taken_port(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", str(port), "--database", sqlite_url)
    assert line == f"tablee: port {port} is already in use. Choose another with --port\n"


def test_another_kind_of_database():
    assert "sqlite:///relative/file" in about_database(f"mysql://zoe:{PASSWORD}@127.0.0.1/games")


def test_a_database_that_does_not_answer():
    line = about_database(f"postgresql://zoe:{PASSWORD}@127.0.0.1:{free_port()}/games")
    assert "cannot open the database" in line
    assert "--database" in line


def test_a_database_that_does_not_exist(postgres):
    line = about_database(f"postgresql://tablee:{PASSWORD}@127.0.0.1:{postgres.port}/absent")
    assert 'database "absent" does not exist' in line


def test_a_database_without_the_tls_that_the_url_requires(postgres):
    assert "SSL" in about_database(f"{postgres.new_database()}?sslmode=require")


def test_a_password_with_a_character_that_ends_a_url():
    assert "%23" in about_database(f"postgresql://zoe:{PASSWORD}#1@127.0.0.1/games")


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    file, text = tmp_path / "recipes.txt", "Toast the bread.\n" * 50
    file.write_text(text)
    assert "not a database" in about_database(f"sqlite:///{file}")
    assert file.read_text() == text


def test_a_database_of_a_newer_release(database_url):
    Server(database_url).start().stop()
    sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "schema 9999, from a newer release" in about_database(database_url)


def test_a_bad_value_is_named_as_it_was_given(sqlite_url):
    assert complaint("--keep-days", "0", "--database", sqlite_url).startswith("tablee: --keep-days: ")
    assert complaint("--database", sqlite_url, TABLEE_PORT="http").startswith("tablee: TABLEE_PORT: ")


@pytest.mark.parametrize("before", [[], ["--databse"]])
def test_a_database_url_without_its_flag(before):
    line = complaint(*before, f"postgresql://zoe:{PASSWORD}@127.0.0.1/games")
    assert "unrecognized arguments" in line
    assert PASSWORD not in line
