"""Those who have asked to be linked across tables: see `app/people/`. Times are on the play clock."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, String, Table

from app.store.schema.base import belongs_to, metadata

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
    belongs_to("person", "people.id", index=True),
    Column("label", String(64), nullable=False),
    Column("program", Boolean, nullable=False),
    Column("added_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("signed_out", Boolean, nullable=False, default=False, index=True),  # and about to be deleted
)

memberships = Table(
    "memberships",
    metadata,
    belongs_to("person", "people.id", primary_key=True),
    belongs_to("code", "tables.code", primary_key=True, index=True),
    Column("key", String(32), primary_key=True),
    Column("brought_by", String(32), nullable=False),  # a device
    Column("added_at", BigInteger, nullable=False),
    Column("preference", Integer, nullable=False, default=0),  # among a person's keys at one table
)

# Where a device's own key holds its person's seat too, and has to be dropped when it is signed out.
device_keys = Table(
    "device_keys",
    metadata,
    belongs_to("device", "devices.id", primary_key=True),
    belongs_to("code", "tables.code", primary_key=True, index=True),
    Column("key", String(32), nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    belongs_to("device", "devices.id", primary_key=True),  # the one that shows the code
    Column("code", String(32), nullable=False, unique=True),  # hashed
    Column("expires_at", BigInteger, nullable=False),
    Column("asker", String(32), index=True),  # the device that has used the code
    Column("number", String(4)),
)

recovery_links = Table(
    "recovery_links",
    metadata,
    Column("id", String(32), primary_key=True),  # a hash of its secret
    belongs_to("person", "people.id", index=True),
    Column("made_at", BigInteger, nullable=False),
)
