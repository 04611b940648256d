"""The clock remembers when a server was last used, so that all agree on when they may rest."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("clock", sa.Column("used", sa.BigInteger, nullable=False, server_default="0"))
