"""A serve turn as its player has drafted it so far.

Nobody taps the steps that leave no choice: pushes that all come to the same, discards from a store with one
good, and `done`. They are filled in here, and undo passes over them.
"""

from typing import TypeAlias

from msgspec.structs import replace

from engine.chance import Chance
from engine.da_luigi.actions import AnyAction, Buy, Discard, Done, Push, Serve, Swap
from engine.da_luigi.components import EXIT, STORE_LIMIT, Cubes, Good, minus
from engine.da_luigi.events import Pushed, Served, Swapped, WalkedOut
from engine.da_luigi.legal import discards, legal
from engine.da_luigi.orders import prices, serve_the_obvious
from engine.da_luigi.rules import rehearse
from engine.da_luigi.sample import sample
from engine.da_luigi.state import Guest, Guests, Restaurant, State
from engine.da_luigi.strip import payments, places_of
from engine.da_luigi.view import View
from engine.da_luigi.view import view as view_of
from engine.values import Event, Onlooker, Value

Actions: TypeAlias = tuple[AnyAction, ...]


class Visitor(Value, frozen=True):
    """A guest at the place to which the draft pushes them, and the cubes that it brings them."""

    guest: Guest
    coming: Cubes

    @property
    def missing(self) -> Cubes:
        return minus(self.guest.missing, self.coming)


class TurnPlan(Value, frozen=True):
    actions: Actions  # with the forced steps
    undo: Actions | None  # the draft before its last tap
    commit: Actions | None  # the whole turn, declining any swap. None while a choice is open
    after: View  # its phase is the next choice, or `turn` when there is none
    visitors: tuple[Visitor, ...]
    walking_out: Guests

    @property
    def buy(self) -> Buy | None:
        return next((action for action in self.actions if isinstance(action, Buy)), None)

    @property
    def served(self) -> Guests:
        return tuple(visitor.guest for visitor in self.visitors if not visitor.missing)

    @property
    def contested(self) -> Good | None:
        """The good to find a guest for. They are settled one at a time: their order changes nothing."""
        return next((action.good for action in legal(self.after) if isinstance(action, Serve)), None)

    @property
    def excess(self) -> int:
        """How many cubes must still leave the store, by swap or by discard."""
        last_steps = self.after.phase in ("swap", "discard")
        return max(0, len(self.after.active.cubes) - STORE_LIMIT) if last_steps else 0

    def pushing(self, minutes: int) -> Actions:
        return (*self.actions, Push(minutes))

    def serving(self, good: Good, minutes: int) -> Actions:
        return (*self.actions, Serve(good, minutes))

    def swapping(self, pay: Cubes, good: Good, minutes: int) -> Actions:
        return (*self.actions, Swap(pay, good, minutes))

    def discarding(self, good: Good) -> Actions:
        declined = (Done(),) if self.after.phase == "swap" else ()
        return (*self.actions, *declined, Discard(good))

    @property
    def prices(self) -> tuple[Cubes, ...]:
        return prices(self.after.active.cubes)

    def swap_for(self, picks: tuple[str, ...]) -> Visitor | None:
        """The guest whose minutes are picked, if they can have a stand-in now."""
        waiting = (visitor for visitor in self.visitors if visitor.missing and self.after.phase == "swap")
        return next((visitor for visitor in waiting if str(visitor.guest.minutes) in picks), None)

    def payment(self, picks: tuple[str, ...]) -> Cubes | None:
        """The cubes at the picked places of the store, if they pay for a swap. A sole price needs no pick."""
        if len(self.prices) == 1:
            return self.prices[0]
        picked = tuple(good for index, good in enumerate(self.after.active.cubes) if str(index) in picks)
        return picked if picked in self.prices else None


def plan(view: View, draft: Actions) -> TurnPlan:
    """Raises `IllegalAction` for a draft that the rules refuse. It stops short of the refill."""
    state = sample(view, Chance("", "draft"))
    actions: Actions = ()
    events: tuple[Event, ...] = ()
    undo = None
    while (forced := _forced(state)) or len(actions) < len(draft):
        action = draft[len(actions)] if len(actions) < len(draft) else forced
        assert action is not None
        if action != forced and actions[-1:] != (Done(),):
            undo = actions
        rehearsal = rehearse(state, view.turn, action)
        state, actions, events = rehearsal.state, (*actions, action), events + rehearsal.events
    if state.phase == "pay":  # look ahead to who is served if they stay
        events += serve_the_obvious(state.restaurants[view.turn]).events
    gone = {event.guest for event in events if isinstance(event, WalkedOut)}
    return TurnPlan(
        actions,
        undo,
        _commit(state, actions),
        _seen_like(view, state),
        visitors=tuple(_visitor(guest, events) for guest in view.active.guests if guest.id not in gone),
        walking_out=tuple(guest for guest in view.active.guests if guest.id in gone),
    )


def _seen_like(view: View, state: State) -> View:
    """Where `view` leaves out the player's served guests, those in `state` are made up and stay out too."""
    viewer = Onlooker.SPECTATOR if view.active.served is None else view.turn
    return replace(view_of(state, viewer), you=view.turn)


def _forced(state: State) -> AnyAction | None:
    own = state.restaurants[state.turn]
    if state.phase == "pay" and not _pushes_matter(own, state.clocks, state.last_turns is not None):
        return Push(own.guests[0].minutes)
    if state.phase == "discard" and len(choices := discards(own.store)) == 1:
        return choices[0]
    return None


def _pushes_matter(own: Restaurant, clocks: int, last_turn: bool) -> bool:
    """Whether the ways to pay differ in who walks out, or in where those sit who are left waiting.

    After a player's last turn it no longer matters where anyone sits.
    """
    endings = set()
    for places in payments(places_of(own.guests), clocks):
        moves = zip(own.guests, places, strict=True)
        staying = tuple(replace(guest, minutes=to) for guest, to in moves if to != EXIT)
        waiting = () if last_turn else serve_the_obvious(replace(own, guests=staying)).state.guests
        endings.add((len(staying), waiting))
        if len(endings) > 1:
            return True
    return False


def _commit(state: State, actions: Actions) -> Actions | None:
    if state.phase == "swap" and rehearse(state, state.turn, Done()).complete:
        return (*actions, Done())
    return actions if actions and state.phase == "turn" else None


def _visitor(guest: Guest, events: tuple[Event, ...]) -> Visitor:
    places = [event.to for event in events if isinstance(event, Pushed) and event.guest == guest.id]
    coming = [
        event.good for event in events if isinstance(event, Served | Swapped) and event.guest == guest.id
    ]
    return Visitor(replace(guest, minutes=min(places, default=guest.minutes)), tuple(coming))
