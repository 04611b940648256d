"""A good move, and a true reason for it."""

from msgspec.structs import replace

from engine.bots import Hint
from engine.chance import Chance
from engine.da_luigi import outlook
from engine.da_luigi.actions import AnyAction, Buy, Discard, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.bots.thumb import best_action, ratings
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import STORE_LIMIT, Good, clocks_of
from engine.da_luigi.events import CashedIn, Served, Swapped
from engine.da_luigi.legal import legal
from engine.da_luigi.rules import rehearse
from engine.da_luigi.sample import sample
from engine.da_luigi.strip import guest_at
from engine.da_luigi.view import View
from engine.da_luigi.view import view as view_of
from engine.values import Event

HINTS = (
    "cashes_in",  # buy: completes orders worth `figure` points
    "serves_cubes",  # buy: completes no order, but `figure` cubes reach your guests
    "stocks_up",  # buy: nothing reaches a guest, but it is the best stall there is; `figure` is its clocks
    "no_guests",  # welcome: your restaurant is empty, so you must
    "room_for_guests",  # welcome: you have only `figure` guests waiting, one or two
    "poor_market",  # welcome: no stall does much for your guests
    "served_anyway",  # push: the guest stays, and is cashed in this turn for `figure` points
    "can_wait",  # push: nobody walks out, and the guest has `figure` minutes left
    "smallest_loss",  # push: a guest worth `figure` points walks out, which is the least harm
    "completes_order",  # serve or swap: the guest then has everything, for `figure` points
    "best_use",  # serve or swap: the cube does most good here; the guest still misses `figure`
    "keep_cubes",  # done: no swap is worth its cubes
    "spare_cube",  # discard: you have `figure` of this good
    "served_at_once",  # seat, your own: your store completes the order, for `figure` points
    "worth_keeping",  # seat, your own: a guest worth `figure` points, better here than with a rival
    "rival_loses_guest",  # seat, a rival's: a guest worth `figure` points walks out there
    "better_elsewhere",  # seat, a rival's: the guest, worth `figure` points, helps rivals least there
)


def hint(view: View) -> Hint | None:
    if not legal(view):
        return None
    action = _choice(view)
    return Hint(action, *_reason(view, action))


def spare_cube(view: View) -> Good | None:
    """The good to discard first, if the store is too full. The page offers that without a `done`."""
    if len(view.active.cubes) <= STORE_LIMIT:
        return None
    action = best_action(replace(view, phase="discard"))
    assert isinstance(action, Discard)
    return action.good


def _choice(view: View) -> AnyAction:
    """Contested goods are settled in the order in which the page asks for them."""
    rated, serves = ratings(view), [action for action in legal(view) if isinstance(action, Serve)]
    offered: list[AnyAction] = [serve for serve in serves if serve.good == serves[0].good]
    return max(offered or rated, key=rated.__getitem__)


def _reason(view: View, action: AnyAction) -> tuple[str, int]:
    guests = view.active.guests
    match action:
        case Buy():
            return _for_buying(view, action)
        case Welcome() if not guests:
            return "no_guests", 0
        case Welcome():
            return ("room_for_guests", len(guests)) if len(guests) <= 2 else ("poor_market", 0)
        case Push():
            return _for_pushing(view, action)
        case Serve() | Swap():
            guest = guest_at(guests, action.minutes)
            left = len(guest.missing) - 1
            return ("best_use", left) if left else ("completes_order", guest.card.points)
        case Discard():
            return "spare_cube", view.active.cubes.count(action.good)
        case SeatGuest():
            return _for_seating(view, action)
        case _:
            return "keep_cubes", 0


def _for_buying(view: View, buy: Buy) -> tuple[str, int]:
    events = _rest_of_turn(view, buy)
    if points := sum(CARDS[guest].points for guest in _cashed_in(events)):
        return "cashes_in", points
    if cubes := sum(isinstance(event, Served | Swapped) for event in events):
        return "serves_cubes", cubes
    return "stocks_up", clocks_of(buy.row)


def _for_pushing(view: View, push: Push) -> tuple[str, int]:
    guest, shove = guest_at(view.active.guests, push.minutes), outlook.pushes(view)[push.minutes]
    if shove.walks_out:
        return "smallest_loss", shove.walks_out.card.points
    if guest.id in _cashed_in(_rest_of_turn(view, push)):
        return "served_anyway", guest.card.points
    assert shove.to is not None
    return "can_wait", shove.to


def _for_seating(view: View, action: SeatGuest) -> tuple[str, int]:
    assert view.arriving is not None
    seating, points = outlook.seatings(view)[action.seat], CARDS[view.arriving].points
    if action.seat == view.turn:
        return "served_at_once" if seating.served_at_once else "worth_keeping", points
    if seating.walks_out:
        return "rival_loses_guest", seating.walks_out.card.points
    return "better_elsewhere", points


def _rest_of_turn(view: View, action: AnyAction) -> tuple[Event, ...]:
    """What happens if the player takes this hint and the following ones."""
    rehearsal = rehearse(sample(view, Chance("", "hint")), view.turn, action)
    events: tuple[Event, ...] = rehearsal.events
    while not rehearsal.complete:
        rehearsal = rehearse(rehearsal.state, view.turn, _choice(view_of(rehearsal.state, view.turn)))
        events += rehearsal.events
    return events


def _cashed_in(events: tuple[Event, ...]) -> list[str]:
    return [event.guest for event in events if isinstance(event, CashedIn)]
