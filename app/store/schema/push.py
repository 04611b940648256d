"""Notifications: see `app/push/`."""

from sqlalchemy import BigInteger, Column, Integer, String, Table, Text

from app.store.schema.base import belongs_to, metadata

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
    belongs_to("device", "devices.id", index=True),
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
    belongs_to("subscription", "push_subscriptions.id", primary_key=True),
    belongs_to("code", "tables.code", primary_key=True, index=True),
    Column("key", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("occasion", String(32), nullable=False),
    Column("due_at", BigInteger, index=True),  # null once it has been told
    Column("failures", Integer, nullable=False),
    Column("blocked_until", BigInteger, nullable=False, server_default="0"),  # by a claim, or by Retry-After
)
