"""People's own sets of cards: see `app/sets/`."""

from sqlalchemy import BigInteger, Column, Integer, String, Table, Text

from app.store.schema.base import belongs_to, metadata

card_sets = Table(
    "card_sets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("maker", String(32), index=True),  # the hash of a cookie's secret or a token, if there was one
    Column("game", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("used_at", BigInteger, nullable=False),
)

# Keeps a set from expiring while a table that chose it is there.
card_set_uses = Table(
    "card_set_uses",
    metadata,
    belongs_to("card_set", "card_sets.id", primary_key=True),
    belongs_to("code", "tables.code", primary_key=True, index=True),
)
