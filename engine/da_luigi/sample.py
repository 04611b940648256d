"""A state made up to fit a view."""

from collections import Counter
from itertools import islice

from engine.chance import Chance
from engine.da_luigi.cards import DECK
from engine.da_luigi.components import SUPPLY, Cubes
from engine.da_luigi.state import Restaurant, State
from engine.da_luigi.view import View


def unseen_cards(view: View) -> list[str]:
    """The cards that may be in the pile, for all that the view shows."""
    seen = {view.arriving, *(guest.id for guest in view.welcomed)}
    for restaurant in view.restaurants:
        seen.update((guest.id for guest in restaurant.guests), restaurant.walked_out, restaurant.served or ())
    return [card.id for card in DECK if card.id not in seen]


def unseen_cubes(view: View) -> Cubes:
    """The cubes in the bag and among the discards."""
    seen = [good for row in view.market for stall in row for good in stall]
    for restaurant in view.restaurants:
        seen += restaurant.cubes
        seen += (good for guest in restaurant.guests for good in guest.cubes)
    return tuple((Counter(SUPPLY) - Counter(seen)).elements())


def sample(view: View, chance: Chance) -> State:
    cards = iter(chance.shuffled(unseen_cards(view)))
    cubes = chance.shuffled(unseen_cubes(view))
    return State(
        edition=view.edition,
        open_scores=view.open_scores,
        seed=chance.seed(),
        phase=view.phase,
        turn=view.turn,
        clocks=view.clocks,
        last_turns=view.last_turns,
        market=view.market,
        pile=tuple(islice(cards, view.pile)),
        restaurants=tuple(
            Restaurant(
                seat=shown.seat,
                guests=shown.guests,
                store=shown.cubes,
                lemons=shown.lemons,
                bouquets=shown.bouquets,
                served=shown.served or tuple(islice(cards, shown.served_count)),
                walked_out=shown.walked_out,
            )
            for shown in view.restaurants
        ),
        arriving=view.arriving,
        welcomed=view.welcomed,
        shares=view.shares,
        bag=cubes[: view.bag],
        discarded=cubes[view.bag :],
    )
