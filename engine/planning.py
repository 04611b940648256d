"""Choices that a player makes in advance, so that a game played over days needs fewer visits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import require
from engine.values import Action, Value, converter

V = TypeVar("V")
P = TypeVar("P", bound=Value)


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[V, P]):
    """A plan is one seat's secret. It is no part of the match: only the moves that it makes are.

    A table works those moves out again whenever its log is read. So, like the rules, these functions must
    keep giving the same answers, and may not ask a bot.
    """

    # The plan in which nothing is chosen. Each of its fields is one choice.
    empty: P
    # For a seat that is waited for: the legal move that its plan makes, if any.
    move: Callable[[V, P], Action | None]
    # The plan without the choices that no longer fit.
    fitted: Callable[[V, P], P]

    def changed(self, view: V, plan: P, choices: dict[str, Any]) -> P:
        """The plan with these choices in place of the old ones. They must fit."""
        plan = self._read(msgspec.to_builtins(plan) | choices)
        require(self.fitted(view, plan) == plan, "plan_does_not_fit")
        return plan

    @cached_property
    def _read(self) -> Callable[[object], P]:
        return converter(type(self.empty), "plan")
