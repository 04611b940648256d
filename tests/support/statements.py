"""Watching what the servers of this process say to their database."""

from contextlib import contextmanager

from sqlalchemy import Engine, event


@contextmanager
def before_each_statement(url, call):
    """The servers that tests share go on in the background, on other SQLite files. They are left out."""

    def listener(connection, _cursor, statement, *_):
        on_postgres = connection.dialect.name == "postgresql"
        if (
            url.startswith("postgres")
            if on_postgres
            else url == f"sqlite:///{connection.engine.url.database}"
        ):
            call(statement)

    event.listen(Engine, "before_cursor_execute", listener)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", listener)


@contextmanager
def statements_to(url):
    """A list that grows with each."""
    seen = []
    with before_each_statement(url, seen.append):
        yield seen
