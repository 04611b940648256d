"""A state made up to fit a view."""

from itertools import chain, islice

from engine.chance import Chance
from engine.garcon.components import GARCON
from engine.garcon.state import Bill, State
from engine.garcon.view import View


def sample(view: View, chance: Chance) -> State:
    menu = view.menu
    tray = [card for card in view.tray.cards or view.tray.named if card != view.tray.top]
    top = [view.tray.top] if view.tray.top else []
    bills = [bill.cards or view.just_got(seat) for seat, bill in enumerate(view.bills)]
    returned = [card for card in view.recap.cards if card not in chain(tray, *bills)] if view.recap else []
    placed = {*tray, *top, *returned, *chain(*bills)}
    missed = set(chain(*view.recital.misses)) if view.recital else set()
    # The tray is filled first, so the items known not to be on it go last.
    unseen = iter(sorted(chance.shuffled(c for c in menu.items if c not in placed), key=missed.__contains__))
    pile = (*tray, *islice(unseen, view.tray.count - len(tray) - len(top)), *top)
    return State(
        variant=view.options,
        seed=chance.seed(),
        turn=view.turn,
        bills=tuple(
            Bill.of(menu, *known, *islice(unseen, bill.count - len(known)))
            for known, bill in zip(bills, view.bills, strict=True)
        ),
        deck=chance.shuffled([*unseen, *returned, *[GARCON] * view.garcons_left]),
        dishes_named=view.dishes_named,
        phase=view.phase,
        round=view.round,
        garcons=view.garcons,
        tray=pile if top else menu.dearest_first(pile),
        recital=view.recital,
        recap=view.recap,
        deal_to=view.deal_to,
        menu=menu,
    )
