"""Logging a trouble that may strike hundreds of tables at once."""

import logging
import time
from collections import Counter
from collections.abc import Callable

_INTERVAL = 60  # seconds


class SparseLog:
    """Writes the same line at most once a minute, and then says how often it was left out."""

    def __init__(self, logger: logging.Logger, now: Callable[[], float] = time.monotonic) -> None:
        self._logger = logger
        self._now = now
        self._written_at: dict[str, float] = {}
        self._left_out: Counter[str] = Counter()

    def warning(self, line: str) -> None:
        self._write(logging.WARNING, line, None)

    def error(self, line: str, error: BaseException) -> None:
        self._write(logging.ERROR, f"{line}: {type(error).__name__}", error)

    def _write(self, level: int, line: str, error: BaseException | None) -> None:
        """Lines are remembered, so they must not hold anything that varies freely, such as a table's code."""
        now = self._now()
        if line in self._written_at and now - self._written_at[line] < _INTERVAL:
            self._left_out[line] += 1
            return
        self._written_at[line] = now
        times = self._left_out.pop(line, 0)
        more = f" (and {times} times since this was last logged)" if times else ""
        self._logger.log(level, "%s%s", line, more, exc_info=error)
