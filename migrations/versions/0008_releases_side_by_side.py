"""Servers say what they can read, and a schema says how old a release may be to work on it."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "roster",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "schemas",
        sa.Column("revision", sa.String(32), primary_key=True),
        sa.Column("oldest_served", sa.String(32), nullable=False),
    )
