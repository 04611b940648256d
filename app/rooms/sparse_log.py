"""Logging a trouble that recurs, without flooding the log."""

import logging
import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

_LINES_REMEMBERED = 10_000


class SparseLog:
    """Writes the same line at most once in so many seconds, and then says how often it was left out."""

    def __init__(
        self, logger: logging.Logger, now: Callable[[], float] = time.monotonic, *, seconds: float = 60
    ) -> None:
        self._logger, self._now, self._seconds = logger, now, seconds
        # When each was written, and how often it has been left out since.
        self._lines: LRUCache[Hashable, tuple[float, int]] = LRUCache(_LINES_REMEMBERED)

    def warning(self, line: str) -> None:
        self._write(logging.WARNING, line, None, None)

    def error(self, line: str, error: BaseException, *, about: Hashable = None) -> None:
        """A line counts as new for another type of error, or if it is `about` something else."""
        self._write(logging.ERROR, line, error, about)

    def _write(self, level: int, line: str, error: BaseException | None, about: Hashable) -> None:
        now, key = self._now(), (line, type(error).__name__, about)
        written_at, left_out = self._lines.get(key, (None, 0))
        if written_at is not None and now - written_at < self._seconds:
            self._lines[key] = written_at, left_out + 1
            return
        self._lines[key] = now, 0
        more = f" (and {left_out} times since this was last logged)" if left_out else ""
        self._logger.log(level, "%s%s", line, more, exc_info=error)
