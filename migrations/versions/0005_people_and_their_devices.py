"""People who have linked their devices, and the keys that they have at tables."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _belongs_to(name: str, target: str, *, primary_key: bool = False, index: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.String(32), reference, nullable=False, primary_key=primary_key, index=index)


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("made_at", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("forgetting", sa.Boolean, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _belongs_to("person", "people.id", index=True),
        sa.Column("label", sa.String(64), nullable=False),
        sa.Column("program", sa.Boolean, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("signed_out", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "memberships",
        _belongs_to("person", "people.id", primary_key=True),
        _belongs_to("code", "tables.code", primary_key=True, index=True),
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("brought_by", sa.String(32), nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("preference", sa.Integer, nullable=False),
    )
    op.create_table(
        "device_keys",
        _belongs_to("device", "devices.id", primary_key=True),
        _belongs_to("code", "tables.code", primary_key=True, index=True),
        sa.Column("key", sa.String(32), nullable=False),
    )
    op.create_table(
        "pairings",
        _belongs_to("device", "devices.id", primary_key=True),
        sa.Column("code", sa.String(32), nullable=False, unique=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("asker", sa.String(32), index=True),
        sa.Column("number", sa.String(4)),
    )
    op.create_table(
        "recovery_links",
        sa.Column("id", sa.String(32), primary_key=True),
        _belongs_to("person", "people.id", index=True),
        sa.Column("made_at", sa.BigInteger, nullable=False),
    )
