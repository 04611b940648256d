"""What the pages ask of the engine, so that they hold no rule. Nothing here knows more than the view."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from engine.garcon.actions import LONGEST_TEXT, Deal, Gift
from engine.garcon.bots.sharing import deal_order, deals, guessed_bills
from engine.garcon.components import GARCONS, MISSES_ALLOWED
from engine.garcon.events import (
    Challenged,
    GarconDrawn,
    GaveUp,
    Missed,
    Named,
    NotOnMenu,
    Ordered,
    OutOfGuesses,
    RecitalEnded,
    Repeated,
)
from engine.garcon.menu import USUAL, Menu, menu_of
from engine.garcon.printing import (
    courses,
    drawing,
    initial,
    letters_to_a_line,
    other_names,
    printed_names,
    side_of_square,
)
from engine.garcon.state import Recap, Recital, dealt_after
from engine.garcon.view import View
from engine.seats import right_of
from engine.values import Action, Event, Seat, Value

# Passed on as they are.
__all__ = [
    "GARCONS",
    "LONGEST_TEXT",
    "MISSES_ALLOWED",
    "USUAL",
    "courses",
    "deal_order",
    "drawing",
    "initial",
    "letters_to_a_line",
    "menu_of",
    "other_names",
    "printed_names",
    "side_of_square",
]

FORGOTTEN_SHOWN = 4


def bill_sizes(view: View) -> tuple[tuple[int, int | None], ...]:
    """By seat: the number of cards and, at a table with open bills, their total."""
    return tuple([(bill.count, bill.total if view.options.bills == "open" else None) for bill in view.bills])


class Share(Value, frozen=True):
    """What one seat does in a recital."""

    role: Literal["holds", "out", "names", "shouts"]  # several who shout have one count between them
    named: int = 0


def shares_in(recital: Recital, shouters: tuple[Seat, ...] = ()) -> tuple[Share, ...]:
    """By seat. `shouters` call their dishes out, and a holder cannot tell them apart."""
    namers = [naming.seat for naming in recital.named]
    team = [seat for seat in shouters if seat not in recital.holders]
    by_team = len([seat for seat in namers if seat is None or seat in team])

    def share(seat: Seat) -> Share:
        if seat in recital.holders:
            return Share("holds")
        if seat in recital.out:
            return Share("out")
        if seat in team:
            return Share("shouts" if len(team) > 1 else "names", by_team)
        return Share("names", namers.count(seat))

    return tuple([share(seat) for seat in range(len(recital.misses))])


def last_heard(events: Sequence[Event], seat: Seat) -> Event | None:
    """What came of the last name that `seat` gave in the present recital."""
    for event in reversed(events):
        if isinstance(event, (Challenged, GarconDrawn)):
            break
        if isinstance(event, (Named, Missed, Repeated, NotOnMenu)) and event.seat == seat:
            return event
    return None


def fates(recap: Recap) -> list[tuple[str, Seat | None, bool]]:
    """Each card, who got it, if anyone, and whether it was named."""
    payers, named = {got.item: got.seat for got in recap.got}, {naming.item for naming in recap.named}
    return [(card, payers.get(card), card in named) for card in recap.cards]


def first_dealt(challenger: Seat, seats: int) -> Seat:
    """Who gets the first card if the challenge succeeds."""
    return dealt_after(challenger, challenger, seats)


def cards_in(moves: Sequence[Action]) -> tuple[str, ...]:
    """That these moves deal or give away."""
    return tuple({move.item: None for move in moves if isinstance(move, (Deal, Gift))})


def gifts_of(card: str | None, moves: Sequence[Action]) -> tuple[Gift, ...]:
    return tuple([move for move in moves if isinstance(move, Gift) and move.item == card]) if card else ()


def deal_the_rest(view: View) -> tuple[Deal, ...]:
    """A draft that finishes the deal, with the dearest cards for the bills that look lowest."""
    return deals(view, guessed_bills(view))


class BestMemory(Value, frozen=True):
    seats: tuple[Seat, ...]
    named: int
    shared: bool  # some of these dishes were shouted by a team


def best_memory(view: View, events: Sequence[Event], shouters: tuple[Seat, ...]) -> BestMemory | None:
    """Who named the most dishes. A team's shout counts for each of the `shouters` who was still reciting."""
    shouted: Counter[Seat] = Counter()
    team: set[Seat] = set()
    for event in events:
        match event:
            case Challenged(seat):
                team = set(shouters) - {seat}
            case GaveUp(seat) | OutOfGuesses(seat):
                team.discard(seat)
            case Named(None):
                shouted.update(team)
    totals = [named + shouted[seat] for seat, named in enumerate(view.dishes_named)]
    best = tuple(seat for seat, total in enumerate(totals) if total == max(totals) > 0)
    return BestMemory(best, max(totals), any(shouted[seat] for seat in best)) if best else None


def forgotten_most(menu: Menu, events: Sequence[Event]) -> list[tuple[str, int]]:
    """The few dishes that most often lay unnamed at the end of a recital, and how often."""
    forgotten: Counter[str] = Counter()
    unnamed: list[str] = []
    for event in events:
        match event:
            case Ordered(item=card):
                unnamed.append(card)
            case Named(item=card) if card in unnamed:
                unnamed.remove(card)
            case RecitalEnded():
                forgotten.update(unnamed)
                unnamed = []
    ranked = sorted(menu.dearest_first(forgotten), key=lambda card: -forgotten[card])
    return [(card, forgotten[card]) for card in ranked[:FORGOTTEN_SHOWN]]


def last_to_order(turn: Seat, seats: int) -> Seat:
    """Who ordered the tray's top card, now that it is this seat's turn."""
    return right_of(turn, seats)
