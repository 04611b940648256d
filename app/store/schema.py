"""The database's tables, as the migrations leave them. Times are milliseconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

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
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("nonce", BigInteger, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
    # ASCII-escaped JSON in a text column: JSONB refuses NUL and reorders keys.
    Column("body", Text, nullable=False),
)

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
    Column("server", String(32), ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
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

# The tables below are derived from `entries`, and can be made again from them.

summaries = Table(
    "summaries",
    metadata,
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),  # of the last entry that it has seen
    Column("due", BigInteger, index=True),  # on the play clock
    Column("deadline", BigInteger),  # likewise, while one runs
    Column("body", Text, nullable=False),
)

marks = Table(
    "marks",
    metadata,
    Column("code", String(32), primary_key=True),
    Column("made_at", BigInteger, nullable=False),
)

finished_games = Table(
    "finished_games",
    metadata,
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seq", Integer, nullable=False),  # of the entry that ended it
    Column("body", Text, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("games", Integer, nullable=False),  # how many had been finished
    Column("format", String(32), nullable=False),
    Column("body", LargeBinary, nullable=False),
)


def _belongs_to(name: str, target: str, *, primary_key: bool = False, index: bool = False) -> Column[str]:
    reference = ForeignKey(target, ondelete="CASCADE")
    return Column(name, String(32), reference, nullable=False, primary_key=primary_key, index=index)


# Those who have asked to be linked across tables: see `app/people/`. These times are on the play clock.
people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("made_at", BigInteger, nullable=False),
    Column("version", Integer, nullable=False, default=0),
    Column("forgetting", Boolean, nullable=False, default=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),  # a hash of its secret
    _belongs_to("person", "people.id", index=True),
    Column("label", String(64), nullable=False),
    Column("program", Boolean, nullable=False),
    Column("added_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("signed_out", Boolean, nullable=False, default=False, index=True),  # and about to be deleted
)

memberships = Table(
    "memberships",
    metadata,
    _belongs_to("person", "people.id", primary_key=True),
    _belongs_to("code", "tables.code", primary_key=True, index=True),
    Column("key", String(32), primary_key=True),
    Column("brought_by", String(32), nullable=False),  # a device
    Column("added_at", BigInteger, nullable=False),
    Column("preference", Integer, nullable=False, default=0),  # among a person's keys at one table
)

# Where a device's own key holds its person's seat too, and has to be dropped when it is signed out.
device_keys = Table(
    "device_keys",
    metadata,
    _belongs_to("device", "devices.id", primary_key=True),
    _belongs_to("code", "tables.code", primary_key=True, index=True),
    Column("key", String(32), nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    _belongs_to("device", "devices.id", primary_key=True),  # the one that shows the code
    Column("code", String(32), nullable=False, unique=True),  # hashed
    Column("expires_at", BigInteger, nullable=False),
    Column("asker", String(32), index=True),  # the device that has used the code
    Column("number", String(4)),
)

recovery_links = Table(
    "recovery_links",
    metadata,
    Column("id", String(32), primary_key=True),  # a hash of its secret
    _belongs_to("person", "people.id", index=True),
    Column("made_at", BigInteger, nullable=False),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", String(32), primary_key=True),  # a hash of the device and the endpoint
    Column("device", String(32), ForeignKey("devices.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", String(8), nullable=False),
    Column("contact", Text, nullable=False),
    Column("added_at", BigInteger, nullable=False),
)

# The latest notice for each subscription and table.
push_outbox = Table(
    "push_outbox",
    metadata,
    Column(
        "subscription", String(32), ForeignKey("push_subscriptions.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True),
    Column("key", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("occasion", String(32), nullable=False),
    Column("due_at", BigInteger, index=True),  # null once it has been told
    Column("failures", Integer, nullable=False),
    Column("blocked_until", BigInteger, nullable=False, server_default="0"),  # by a claim, or by Retry-After
)

reviews = Table(
    "reviews",
    metadata,
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("checksum", String(64), primary_key=True),  # of the game's record
    Column("version", Integer, nullable=False),  # of the analyser that wrote it
    Column("body", Text, nullable=False),
)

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
    Column("card_set", String(32), ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True),
)
