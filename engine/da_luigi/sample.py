"""A state made up to fit a view."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from engine.chance import Chance
from engine.da_luigi.cards import STARTERS
from engine.da_luigi.components import SUPPLY, Cubes
from engine.da_luigi.state import Restaurant, State
from engine.da_luigi.view import RestaurantView, View


def unseen_cards(view: View) -> list[str]:
    """The cards that may be in the pile, for all that the view shows."""
    seen = {view.arriving, *(guest.id for guest in view.welcomed)}
    for restaurant in view.restaurants:
        seen.update((guest.id for guest in restaurant.guests), restaurant.walked_out, restaurant.served or ())
    return [card for card in view.deck.ids if card not in seen]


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
        deck=view.deck,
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
                served=shown.served or _face_down(view, shown, cards),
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


def _face_down(view: View, shown: RestaurantView, unseen: Iterator[str]) -> tuple[str, ...]:
    """Whoever is known to have sat here, and is out of sight, was served. A small deck has none to spare."""
    in_sight = {*(guest.id for guest in shown.guests), *shown.walked_out}
    sat_here = (*(card.id for card in STARTERS), *(it.id for it in view.welcomed if it.seat == shown.seat))
    known = (card for card in sat_here if card not in in_sight)
    return tuple(islice(chain(known, unseen), shown.served_count))
