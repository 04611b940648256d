"""What is derived from `entries`, and can be made again from them."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String, Table, Text

from app.store.schema.base import belongs_to, metadata

summaries = Table(
    "summaries",
    metadata,
    belongs_to("code", "tables.code", primary_key=True),
    Column("seq", Integer, nullable=False),  # of the last entry that it has seen
    Column("due", BigInteger, index=True),  # on the play clock
    Column("deadline", BigInteger),  # likewise, while one runs
    Column("body", Text, nullable=False),
)

# The tables whose summary may be behind: see `marks.py`.
marks = Table(
    "marks",
    metadata,
    Column("code", String(32), primary_key=True),
    Column("made_at", BigInteger, nullable=False),
)

finished_games = Table(
    "finished_games",
    metadata,
    belongs_to("code", "tables.code", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seq", Integer, nullable=False),  # of the entry that ended it
    Column("body", Text, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    belongs_to("code", "tables.code", primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("games", Integer, nullable=False),  # how many had been finished
    Column("format", String(32), nullable=False),
    Column("body", LargeBinary, nullable=False),
)


reviews = Table(
    "reviews",
    metadata,
    belongs_to("code", "tables.code", primary_key=True),
    Column("checksum", String(64), primary_key=True),  # of the game's record
    Column("version", Integer, nullable=False),  # of the analyser that wrote it
    Column("body", Text, nullable=False),
)
