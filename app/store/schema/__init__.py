"""The database's tables, as the migrations leave them. Times are milliseconds."""

from app.store.schema.base import metadata
from app.store.schema.cluster import clock, presence, roster, schemas, servers
from app.store.schema.derived import checkpoints, finished_games, marks, reviews, summaries
from app.store.schema.identity import device_keys, devices, memberships, pairings, people, recovery_links
from app.store.schema.logs import codes, entries, tables
from app.store.schema.push import push_keys, push_outbox, push_subscriptions
from app.store.schema.sets import card_set_uses, card_sets

__all__ = [
    "card_set_uses", "card_sets", "checkpoints", "clock", "codes", "device_keys", "devices", "entries",
    "finished_games", "marks", "memberships", "metadata", "pairings", "people", "presence", "push_keys",
    "push_outbox", "push_subscriptions", "recovery_links", "reviews", "roster", "schemas", "servers",
    "summaries", "tables",
]  # fmt: skip
