"""What the definitions of all tables share."""

from sqlalchemy import Column, ForeignKey, MetaData, String

metadata = MetaData()


def belongs_to(name: str, target: str, *, primary_key: bool = False, index: bool = False) -> Column[str]:
    """A reference to another table's row, with which this row is deleted."""
    reference = ForeignKey(target, ondelete="CASCADE")
    return Column(name, String(32), reference, nullable=False, primary_key=primary_key, index=index)
