"""Files that a release wrote. Every later one must open them whole, so never change or regenerate one.

- `records/`: one finished game for each game and edition.
- `0001.sqlite3`: a database of schema 0001 and entry format 1, with every kind of entry in it.
- `0001.postgres.sql`: the same schema on Postgres.
- `0001.json`: its tables' tokens, and what each member got from the JSON door.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
RECORDS = FOLDER / "records"
