"""What a viewer may know: everything but the pile, the bag and the rivals' served guests."""

from functools import lru_cache

from engine.da_luigi.cards import USUAL, Deck
from engine.da_luigi.components import GOODS, Cubes, Edition
from engine.da_luigi.state import Guests, Market, Phase, Restaurant, State, Welcomed
from engine.values import Seat, Value, Viewer, seat_of, sees_secrets


class Store(Value, frozen=True, omit_defaults=True):
    """In JSON a map from goods to counts, such as `{"water": 2}`. A struct, so that it can be hashed."""

    water: int = 0
    wine: int = 0
    salad: int = 0
    pizza: int = 0
    pasta: int = 0
    dessert: int = 0


class RestaurantView(Value, frozen=True):
    seat: Seat
    guests: Guests
    store: Store
    cubes: Cubes  # the store, cube by cube
    lemons: int
    bouquets: int
    walked_out: tuple[str, ...]
    served_count: int
    served: tuple[str, ...] | None  # like `points`, the owner's secret until the end
    points: int | None


class View(Value, frozen=True, omit_defaults=True):
    you: Seat | None
    edition: Edition
    phase: Phase
    turn: Seat
    clocks: int
    pile: int
    bag: int
    discarded: int
    last_turns: int | None
    market: Market
    arriving: str | None
    welcomed: tuple[Welcomed, ...]
    shares: tuple[int, ...] | None
    restaurants: tuple[RestaurantView, ...]
    open_scores: bool = False
    deck: Deck = USUAL

    @property
    def active(self) -> RestaurantView:
        """The restaurant of the player whose turn it is."""
        return self.restaurants[self.turn]


def view(state: State, viewer: Viewer) -> View:
    face_up = state.phase == "over" or state.open_scores
    return View(
        you=seat_of(viewer),
        edition=state.edition,
        phase=state.phase,
        turn=state.turn,
        clocks=state.clocks,
        pile=len(state.pile),
        bag=len(state.bag),
        discarded=len(state.discarded),
        last_turns=state.last_turns,
        market=state.market,
        arriving=state.arriving,
        welcomed=state.welcomed,
        shares=state.shares,
        restaurants=tuple(
            [_restaurant(each, face_up or sees_secrets(viewer, each.seat)) for each in state.restaurants]
        ),
        open_scores=state.open_scores,
        deck=state.deck,
    )


def _restaurant(restaurant: Restaurant, face_up: bool) -> RestaurantView:
    return RestaurantView(
        seat=restaurant.seat,
        guests=restaurant.guests,
        store=_store(restaurant.store),
        cubes=restaurant.store,
        lemons=restaurant.lemons,
        bouquets=restaurant.bouquets,
        walked_out=restaurant.walked_out,
        served_count=len(restaurant.served),
        served=restaurant.served if face_up else None,
        points=restaurant.points if face_up else None,
    )


@lru_cache(maxsize=4096)
def _store(cubes: Cubes) -> Store:
    return Store(*map(cubes.count, GOODS))
