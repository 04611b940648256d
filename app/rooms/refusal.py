"""Saying no to a command. Nothing has changed when one of these is raised, `Unsure` aside."""

from types import TracebackType

from app.store.database import Unavailable
from engine.errors import IllegalAction, Malformed


class Refusal(Exception):
    """The rules or the table's state do not allow it. `code` is stable; the doors put it into words."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.detail = detail  # for programmers, in English


class Unknown(Refusal):
    """A token that this table does not know."""


class Forbidden(Refusal):
    """Someone else may do that."""


class NotFound(Refusal):
    pass


class Invalid(Refusal):
    """Malformed."""


class TooLarge(Refusal):
    pass


class TooFast(Refusal):
    pass


class Unsure(Refusal):
    """The database is away. The command may or may not be stored: send it again with the same id."""


def require(condition: object, code: str, kind: type[Refusal] = Refusal) -> None:
    if not condition:
        raise kind(code)


class as_refusal:
    """In a `with`: the engine and the store say no in their own ways."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if error is None:
            return
        if isinstance(error, Malformed):
            raise Invalid("malformed", str(error)) from None
        if isinstance(error, IllegalAction):
            raise Refusal(error.code) from None
        if isinstance(error, Unavailable):
            raise Unsure("database_away") from None
