"""People's own card sets, and the tables that chose them."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "card_sets",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("maker", sa.String(32), index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("used_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "card_set_uses",
        sa.Column(
            "card_set", sa.String(32), sa.ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "code",
            sa.String(32),
            sa.ForeignKey("tables.code", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
    )
