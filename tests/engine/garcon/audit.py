"""What the random-play test needs to know about Garçon!"""

from itertools import chain, islice

from msgspec.structs import replace

from engine.garcon.components import GARCON
from engine.garcon.names import NAMES
from engine.garcon.state import Bill
from tests.support.card_sets import random_menu


def check_pieces(state, garcons=5, **_):
    billed = [card for bill in state.bills for card in bill.cards]
    cards = [*state.deck, *state.tray, *billed, *[GARCON] * state.garcons]
    assert sorted(cards) == sorted([*state.menu.items, *[GARCON] * garcons])
    for bill in state.bills:
        assert (bill.count, bill.total) == (
            len(bill.cards),
            sum(state.menu.price[card] for card in bill.cards),
        )


def disguise(state, viewer, chance):
    """Swap the covered cards, the others' bills and the deck's dishes among each other."""
    seen = set(state.recap.cards if state.recap else ())
    if state.phase in ("reading", "turn"):
        seen.update(state.tray[-1:])
    if state.recital:
        seen.update(state.tray if viewer in state.recital.holders else state.named, *state.recital.misses)
    for seat, bill in enumerate(state.bills):
        if seat == viewer or state.phase == "over" or state.variant.bills == "open":
            seen.update(bill.cards)
    hidden = [card for card in state.menu.items if card not in seen]
    swapped = dict(zip(hidden, chance.shuffled(hidden), strict=True))

    def swap(cards):
        return tuple(swapped.get(card, card) for card in cards)

    return replace(
        state,
        seed=chance.seed(),
        deck=chance.shuffled(swap(state.deck)),
        tray=state.menu.dearest_first(swap(state.tray)) if state.recital else swap(state.tray),
        bills=tuple(Bill.of(state.menu, *swap(bill.cards)) for bill in state.bills),
    )


def candidates(state):
    items = [*state.tray, *islice((card for card in state.menu.items if card not in state.tray), 2)]
    return chain(
        ({"type": kind} for kind in ("order", "challenge", "mistake", "give_up", "done")),
        ({"type": "pick", "item": item} for item in state.menu.items),
        ({"type": kind, "item": item} for kind in ("confirm", "deal") for item in items),
        ({"type": "gift", "item": item, "seat": seat} for item in items for seat in range(5)),
    )


def free_text(state, chance):
    if not state.recital or chance.below(3) == 0:
        return None
    menu, language = state.menu, chance.choice(list(NAMES.values()))
    items = [
        chance.choice(state.tray if chance.below(5) else list(menu.items)) for _ in range(chance.below(4))
    ]
    names = ([*language.get(item, [menu.name(item)]), "xyzzy"] for item in items)
    return {"type": "name", "text": ", ".join(map(chance.choice, names))}


def random_set(seats, chance):
    return random_menu(chance)
