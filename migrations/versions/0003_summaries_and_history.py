"""What is derived from the logs: summaries, finished games and checkpoints. The servers fill them in."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _code() -> sa.Column[str]:
    return sa.Column(
        "code", sa.String(32), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "summaries",
        _code(),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("due", sa.BigInteger, index=True),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "marks",
        sa.Column("code", sa.String(32), primary_key=True),
        sa.Column("made_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "finished_games",
        _code(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "checkpoints",
        _code(),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("format", sa.String(32), nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
