"""What `hard` remembers that its view no longer shows: the cards that are face down."""

from engine.bots import Mind
from engine.da_luigi.cards import CARDS, STARTERS
from engine.da_luigi.events import CashedIn, TurnedUp
from engine.da_luigi.view import RestaurantView, View
from engine.values import Value


class Memory(Value, frozen=True):
    turned_up: frozenset[str]
    scores: tuple[int, ...]


def memory_of(mind: Mind[View]) -> Memory:
    turned_up = frozenset(event.guest for event in mind.events if isinstance(event, TurnedUp))
    return Memory(turned_up, tuple(_score(mind, restaurant) for restaurant in mind.view.restaurants))


def _score(mind: Mind[View], restaurant: RestaurantView) -> int:
    cashed_in = (it.guest for it in mind.events if isinstance(it, CashedIn) and it.seat == restaurant.seat)
    # A first guest may have been served during the set-up, of which there are no events.
    served = {*cashed_in, *(card.id for card in STARTERS)}
    served -= {*(guest.id for guest in restaurant.guests), *restaurant.walked_out}
    return sum(CARDS[card].points for card in served) - restaurant.lemons + restaurant.bouquets
