"""Looks for secrets where they must not be.

What a game hides is checked with the screens: each of a player's tables must be that seat's own view.
"""

from app.rooms.codes import key_of
from app.store.schema import metadata
from app.tables.commands.hosting import Start
from tests.faults.network import long_words
from tests.support.server import sql


def secrets_of(party, log):
    """Its players' tokens and keys, and the seeds from which every card to come could be worked out."""
    starts = [entry.command for entry in log if isinstance(entry.command, Start)]
    seeds = {seed for start in starts for seed in (start.seed, start.bot_seed)}
    return {*party.tokens, *(key_of(party.code, token) for token in party.tokens), *seeds}


def found_in(words, secrets):
    """How many of the secrets."""
    text = " ".join(words)
    return sum(secret in text for secret in secrets)


def stored_words(url):
    """Of the whole database, which may hold a token only as a hash."""
    rows = (row for table in metadata.tables for row in sql(url, f"SELECT * FROM {table}"))
    return {word for row in rows for word in long_words(repr(tuple(row)))}
