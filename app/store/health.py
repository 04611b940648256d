"""Whether the database takes writes, as far as this server knows."""

import logging
from collections.abc import Callable

from app.store.database import Unavailable

logger = logging.getLogger(__name__)


class Health:
    def __init__(self) -> None:
        self.failing: set[str] = set()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def good(self) -> bool:
        return not self.failing

    def report(self, part: str, error: Unavailable | None) -> None:
        was_good = self.good
        if error is None:
            self.failing.discard(part)
        else:
            self.failing.add(part)
        if self.good == was_good:
            return
        if self.good:
            logger.warning("The database is back; play resumes")
        else:
            logger.error("The database takes no writes; play waits: %s", error)
        self.on_change()
