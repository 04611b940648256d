"""Faults that would recur with every page and every retry are logged once an hour for each table."""

import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from traceback import walk_tb

from cachetools import TTLCache

from app.tables.refusal import Fault, Refusal

logger = logging.getLogger(__name__)


class FaultLog:
    def __init__(self) -> None:
        self._logged: TTLCache[Hashable, None] = TTLCache(maxsize=10_000, ttl=3600)

    def report(self, code: str, what: str, error: Exception) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        key = (code, what, type(error), *places[-1:])
        if key not in self._logged:
            self._logged[key] = None
            logger.error("%s, at table %s…", what, code[:3], exc_info=error)  # the whole code is a secret

    @contextmanager
    def as_refusal(self, code: str, what: str, refusal: str = "server_fault") -> Iterator[None]:
        """Log an unexpected error, and turn it into a refusal that the caller can be told."""
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            self.report(code, what, error)
            raise Fault(refusal) from None
