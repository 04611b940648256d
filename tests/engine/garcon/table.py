"""A table with a stacked deck, played through the actions that people send."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from engine.bots import Mind
from engine.errors import IllegalAction
from engine.garcon import GAME, REFUSALS
from engine.garcon.state import Bill
from engine.match import Match, Setup
from engine.options import settle
from engine.values import Onlooker, without


class Table:
    def __init__(self, deck="", *, seats=3, bills=(), garcons=0, cards=None, **options):
        """`deck` lists its top cards, and `bills` the cards that each seat starts with. Seat 0 begins."""
        match = Match.begin(
            GAME, Setup(settle(GAME.options, {"reading_seconds": 0} | options), seats, 0, "s", cards)
        )
        rest = match.state.deck
        for card in " ".join([deck, *bills, *["garcon"] * garcons]).split():
            rest = without(rest, card)
        state = replace(
            match.state,
            deck=(*deck.split(), *rest),
            garcons=garcons,
            bills=tuple(Bill.of(match.state.menu, *bill.split()) for bill in bills or [""] * seats),
        )
        self.match = replace(match, state=state)

    def stack(self, cards):
        """Moves these cards to the top of the deck."""
        rest = self.match.state.deck
        for card in cards.split():
            rest = without(rest, card)
        self.match = replace(self.match, state=replace(self.match.state, deck=(*cards.split(), *rest)))

    def play(self, by, kind, **fields):
        """Returns what the table heard."""
        heard = len(self.match.events)
        self.match = self.match.play(by, self.match.parse({"type": kind, **fields}))
        return list(self.match.events[heard:])

    def say(self, seat, text):
        return self.play(seat, "name", text=text)

    def order(self, times=1):
        for _ in range(times):
            self.play(self.view().turn, "order")

    def time_up(self):
        self.match = self.match.time_up()

    def view(self, viewer=Onlooker.SPECTATOR):
        return self.match.view(viewer)

    def mind(self, seat, level, whim="whim"):
        return Mind(self.view(seat), self.match.events, level, whim)

    @property
    def bills(self):
        return [" ".join(bill.cards) for bill in self.match.state.bills]


def ordered(tray, *, then="", by=None, **table):
    """The cards of `tray` have been ordered, the last on top, and it is the turn of `by`."""
    game = Table(f"{tray} {then}", **table)
    game.order(len(tray.split()))
    if by is not None:
        game.match = replace(game.match, state=replace(game.match.state, turn=by))
    return game


def challenged(tray, *, by=0, **table):
    game = ordered(tray, by=by, **table)
    game.play(by, "challenge")
    return game


def dealing(tray, **table):
    game = challenged(tray, **table)
    game.time_up()
    return game


def alone(tray, *, by=0, **table):
    game = ordered(tray, then="garcon", by=by, **table)
    game.order()
    return game


def giving(tray, **table):
    game = alone(tray, **table)
    for card in tray.split():
        game.say(game.view().turn, card)
    return game


@contextmanager
def refused(code):
    assert code in REFUSALS
    with pytest.raises(IllegalAction, match=f"^{code}$"):
        yield
