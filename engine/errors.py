"""The two ways in which the engine says no."""

# What any game may answer. Each adds its own in `rules.REFUSALS`.
COMMON_REFUSALS = (
    "not_your_turn",  # this seat can do nothing now
    "wrong_phase",  # it can, but not this
    "not_in_a_draft",  # the action reveals something, so it is played alone
)


class Malformed(ValueError):
    """Not an action, or not an option, of this game at all."""


class IllegalAction(Exception):
    """A well-formed action that the rules refuse here. `code` is stable; the pages put it into words."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def require(condition: object, code: str) -> None:
    if not condition:
        raise IllegalAction(code)
