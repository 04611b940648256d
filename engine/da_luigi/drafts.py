"""From the taps of a serve turn to the actions that are played.

A page need keep only the taps, so that undo takes back one tap. The steps that nobody taps are filled in
here: the pushes of a lone guest, discards from a store with one good, and `done`. These functions take the
real view, not a preview's, and raise `IllegalAction` for taps that the rules refuse.
"""

from collections.abc import Sequence

from engine.chance import Chance
from engine.da_luigi import view as views
from engine.da_luigi.actions import AnyAction, Discard, Done, Push, Welcome
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import STORE_LIMIT
from engine.da_luigi.events import CashedIn, Served, Swapped, WalkedOut
from engine.da_luigi.legal import discards, legal
from engine.da_luigi.rules import rehearse
from engine.da_luigi.sample import sample
from engine.da_luigi.view import View
from engine.errors import require
from engine.values import Event, Value


class _Draft:
    def __init__(self, view: View, taps: Sequence[AnyAction]) -> None:
        require(view.you == view.turn, "not_your_turn")
        self.state = sample(view, Chance("", "draft"))
        self.actions: tuple[AnyAction, ...] = ()
        self.complete = False
        for tap in taps:
            if not isinstance(tap, Push | Discard) or type(tap) is not type(self._forced_step()):
                self.take_forced_steps()
            if isinstance(tap, Discard):
                self.decline_swaps()
            self._take(tap)
        self.take_forced_steps()

    def take_forced_steps(self) -> None:
        while step := self._forced_step():
            self._take(step)

    def decline_swaps(self) -> None:
        if self.state.phase == "swap":
            self._take(Done())

    def _forced_step(self) -> AnyAction | None:
        own = self.state.restaurants[self.state.turn]
        if self.state.phase == "pay" and len(own.guests) == 1:
            return Push(own.guests[0].minutes)
        if self.state.phase == "discard" and len(set(own.store)) == 1:
            return Discard(own.store[0])
        return None

    def _take(self, action: AnyAction) -> None:
        require(not self.complete, "draft_too_long")
        rehearsal = rehearse(self.state, self.state.turn, action)
        self.state, self.complete = rehearsal.state, rehearsal.complete
        self.actions += (action,)


def with_forced_steps(view: View, taps: Sequence[AnyAction]) -> tuple[AnyAction, ...]:
    """The draft to preview. Forced steps that are among the taps already are not added twice."""
    return _Draft(view, taps).actions


def next_taps(view: View, taps: Sequence[AnyAction]) -> list[AnyAction]:
    """What may be tapped next. Beside the swaps, an overfull store offers discards, which decline them."""
    draft = _Draft(view, taps)
    if draft.complete:
        return []
    after = views.view(draft.state, view.turn)
    offered: list[AnyAction] = [action for action in legal(after) if not isinstance(action, Done | Welcome)]
    if after.phase == "swap" and len(after.active.cubes) > STORE_LIMIT:
        offered += discards(after.active.cubes)
    return offered


def to_commit(view: View, taps: Sequence[AnyAction]) -> tuple[AnyAction, ...] | None:
    """The whole turn, declining any swap still on offer. None while a choice is open, a discard's too."""
    draft = _Draft(view, taps)
    draft.decline_swaps()
    draft.take_forced_steps()
    return draft.actions if draft.complete else None


class Summary(Value, frozen=True):
    points: int  # of the guests cashed in
    net: int  # less one for each walk-out
    cashed_in: tuple[CashedIn, ...]
    walked_out: tuple[WalkedOut, ...]
    on_the_way: tuple[Served | Swapped, ...]  # each cube or stand-in that reaches a guest


def summary(events: Sequence[Event]) -> Summary:
    """What the events of a preview, or of a serve turn that was played, add up to."""
    cashed_in = tuple(event for event in events if isinstance(event, CashedIn))
    walked_out = tuple(event for event in events if isinstance(event, WalkedOut))
    on_the_way = tuple(event for event in events if isinstance(event, Served | Swapped))
    points = sum(CARDS[event.guest].points for event in cashed_in)
    return Summary(points, points - len(walked_out), cashed_in, walked_out, on_the_way)
