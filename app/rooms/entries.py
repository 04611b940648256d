"""An entry as the first release knew it. `tests/released/`, which never changes, imports it from here."""

from app.tables import entries


class Entry(entries.Entry, frozen=True):
    command: entries.FirstStorable
