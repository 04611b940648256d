"""Presence says whose page is visible, since only such a page holds a notification back."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("presence", sa.Column("looking", sa.Text, nullable=False, server_default=""))
