"""The effects of one action while it is carried out: the state so far, and what has happened."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.da_luigi.components import ROWS, STALLS, Cubes
from engine.da_luigi.events import BagRefilled, Discarding, RowRefilled
from engine.da_luigi.state import Restaurant, State
from engine.values import Event, Outcome, with_item


class Effects:
    """Lives inside a single call of the rules, which stay pure: the states themselves never change."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: tuple[Event, ...] = ()

    @property
    def own(self) -> Restaurant:
        """The restaurant of the player whose turn it is."""
        return self.state.restaurants[self.state.turn]

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def announce(self, event: Event) -> None:
        self.events += (event,)

    def put(self, restaurant: Restaurant) -> None:
        self.change(restaurants=with_item(self.state.restaurants, restaurant.seat, restaurant))

    def record(self, outcome: Outcome[Restaurant]) -> None:
        """Take over what happened in a restaurant, and the cubes that it discarded."""
        self.put(outcome.state)
        self.events += outcome.events
        for event in outcome.events:
            if isinstance(event, Discarding):
                self.change(discarded=self.state.discarded + event.cubes)

    def draw(self, count: int) -> Cubes:
        """L13: the discards go back in when the bag runs out. If they run out too, fewer cubes come."""
        state = self.state
        if len(state.bag) < count and state.discarded:
            returned = Chance(state.seed, "bag", state.bag_refills + 1).shuffled(sorted(state.discarded))
            self.change(bag=state.bag + returned, discarded=(), bag_refills=state.bag_refills + 1)
            self.announce(BagRefilled(len(returned)))
        bag = self.state.bag
        self.change(bag=bag[count:])
        return bag[:count]

    def refill_market(self) -> None:
        """L13."""
        for row, stalls in zip(ROWS, self.state.market, strict=True):
            if not any(stalls):
                filled = tuple(self.draw(row) for _ in STALLS)
                if any(filled):
                    self.change(market=with_item(self.state.market, row - 1, filled))
                    self.announce(RowRefilled(row, filled))
