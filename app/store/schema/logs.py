"""The tables at which people play, and their logs."""

from sqlalchemy import BigInteger, Column, Integer, String, Table, Text

from app.store.schema.base import belongs_to, metadata

# Every room code and watch code ever given out, so that an old link never leads to a stranger's table.
codes = Table("codes", metadata, Column("code", String(32), primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("code", String(32), primary_key=True),
    Column("watch", String(32), nullable=False, unique=True),
)

entries = Table(
    "entries",
    metadata,
    belongs_to("code", "tables.code", primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("nonce", BigInteger, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
    # ASCII-escaped JSON in a text column: JSONB refuses NUL and reorders keys.
    Column("body", Text, nullable=False),
)
