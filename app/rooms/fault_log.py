"""Faults that would recur with every page and every retry are logged once an hour for each table."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb

from app.rooms.sparse_log import SparseLog
from app.tables.refusal import Fault, Refusal

logger = logging.getLogger(__name__)


class FaultLog:
    def __init__(self) -> None:
        self._log = SparseLog(logger, seconds=3600)

    def report(self, code: str, what: str, error: Exception) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        # The whole code is a secret.
        self._log.error(f"{what}, at table {code[:3]}…", error, about=(code, *places[-1:]))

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
