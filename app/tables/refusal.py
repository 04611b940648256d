"""Saying no to a command. Nothing has changed when one of these is raised, `Unsure` aside."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.errors import IllegalAction, Malformed


class Refusal(Exception):
    """The rules or the table's state do not allow it. `code` is stable; the web layer puts it into words."""

    def __init__(self, code: str, detail: str = "", *, wording: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.detail = detail  # for programmers, in English
        self.wording = wording or code  # picks the words, where one code has several


class Unknown(Refusal):
    """A token that this table does not know."""


class Forbidden(Refusal):
    """Someone else may do that."""


class NotFound(Refusal):
    pass


def table_deleted() -> NotFound:
    return NotFound("unknown_table", wording="table_deleted")


class Invalid(Refusal):
    """Malformed."""


class TooLarge(Refusal):
    pass


class TooSlow(Refusal):
    """A request that did not arrive in time."""


class TooFast(Refusal):
    pass


class Unsure(Refusal):
    """The database is away. The command may or may not be stored: send it again with the same id."""


class Fault(Refusal):
    """An error in the server itself."""


def require(condition: object, code: str, kind: type[Refusal] = Refusal) -> None:
    if not condition:
        raise kind(code)


@contextmanager
def engine_refusals() -> Iterator[None]:
    """Turns the engine's errors into refusals."""
    try:
        yield
    except Malformed as error:
        raise Invalid("malformed", str(error)) from None
    except IllegalAction as error:
        raise Refusal(error.code) from None
