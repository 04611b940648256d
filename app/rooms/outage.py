"""What a caller is told when the database is away."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.store.database import Unavailable
from app.tables.refusal import Unsure


@contextmanager
def outage_as_refusal() -> Iterator[None]:
    try:
        yield
    except Unavailable:
        raise Unsure("database_away") from None
