"""The servers, and what they share."""

from sqlalchemy import BigInteger, Column, Integer, String, Table, Text

from app.store.schema.base import belongs_to, metadata

clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("play", BigInteger, nullable=False),
    Column("wall", BigInteger, nullable=False),
    Column("resumed", BigInteger, nullable=False),  # the play time at which it last stood still
    Column("used", BigInteger, nullable=False, server_default="0"),  # and at which a server last had work
)

servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("code", String(32), primary_key=True),
    belongs_to("server", "servers.id", primary_key=True),
    Column("members", Text, nullable=False),
    Column("strangers", Integer, nullable=False),
    Column("looking", Text, nullable=False, server_default=""),
)

# One row, which lists the servers and what they can read: see `roster.py`.
roster = Table(
    "roster",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("version", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

# Tells a release whether it can work on a schema that it does not know: see `migrate.py`.
schemas = Table(
    "schemas",
    metadata,
    Column("revision", String(32), primary_key=True),
    Column("oldest_served", String(32), nullable=False),
)
