"""Watch codes are remembered like room codes, so that a deleted table's links can say what became of it."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("INSERT INTO codes (code) SELECT watch FROM tables")
