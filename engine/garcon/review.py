"""The review of a game of Garçon!: what each player remembered, and which of their challenges paid."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.garcon.actions import Resolved
from engine.garcon.components import GARCON
from engine.garcon.doubts import DOUBTS
from engine.garcon.events import Named, Ordered, RecitalEnded, RoundBegan
from engine.garcon.state import State
from engine.garcon.view import View
from engine.review import Analyser, Forecast
from engine.values import Event, Seat, Value

Place: TypeAlias = Literal["first", "middle", "last"]  # a third of the tray, in the order of ordering
PLACES: tuple[Place, ...] = get_args(Place)


class Recall(Value, frozen=True):
    """The cards at one place in the trays that a player recited. Those that a teammate named do not count."""

    place: Place
    cards: int
    forgotten: int


class ChallengeMade(Value, frozen=True):
    round: int
    cards: int  # on the tray
    unnamed: int  # the rivals were billed for these; with none, the challenger paid


class Memory(Value, frozen=True):
    recitals: int
    named: int  # in all of them
    most_named: int  # in one
    places: tuple[Recall, ...]
    challenges: tuple[ChallengeMade, ...]

    @property
    def weakest(self) -> Recall | None:
        """The place where the largest share of cards was forgotten, if one stands out."""
        met = sorted((it for it in self.places if it.cards), key=lambda it: it.forgotten / it.cards)
        if len(met) < 2 or met[-1].forgotten * met[-2].cards == met[-2].forgotten * met[-1].cards:
            return None
        return met[-1]


class _Recited(NamedTuple):
    round: int
    tray: list[str]  # the first order first
    named: dict[str, Seat | None]  # None for a shout that any reciter may have made
    end: RecitalEnded


def report(state: State, events: tuple[Event, ...]) -> tuple[Memory, ...]:
    recitals = list(_recitals(events))
    return tuple(_memory(seat, recitals) for seat in range(state.seats))


def _recitals(events: tuple[Event, ...]) -> Iterator[_Recited]:
    number = 1
    tray: list[str] = []
    named: dict[str, Seat | None] = {}
    for event in events:
        match event:
            case Ordered():
                tray.append(event.item)
            case Named():
                named[event.item] = event.seat
            case RecitalEnded():
                yield _Recited(number, tray, named, event)
            case RoundBegan():
                number, tray, named = number + 1, [], {}


def _memory(seat: Seat, recitals: list[_Recited]) -> Memory:
    own = [it for it in recitals if (it.end.seat == seat) == it.end.solo]
    counts = [sum(namer in (seat, None) for namer in it.named.values()) for it in own]
    cards = [
        (_place(index, len(it.tray)), card not in it.named)
        for it in own
        for index, card in enumerate(it.tray)
        if it.named.get(card) in (seat, None)
    ]
    return Memory(
        recitals=len(own),
        named=sum(counts),
        most_named=max(counts, default=0),
        places=tuple(
            Recall(place, sum(at == place for at, _ in cards), cards.count((place, True))) for place in PLACES
        ),
        challenges=tuple(
            ChallengeMade(it.round, it.end.count, it.end.unnamed)
            for it in recitals
            if it.end.seat == seat and not it.end.solo
        ),
    )


def _place(index: int, cards: int) -> Place:
    """The third in which the middle of that card lies."""
    return PLACES[len(PLACES) * (2 * index + 1) // (2 * cards)]


def forecast(state: State) -> Forecast:
    """By the bills alone, counted in cards of the average price so far, so that any menu will do."""
    billed = sum(bill.count for bill in state.bills)
    price = sum(bill.total for bill in state.bills) / billed if billed else 0
    return Forecast(tuple(-bill.total for bill in state.bills), state.deck.count(GARCON), unit=price or 1)


ANALYSER: Analyser[State, View, Resolved] = Analyser(
    version=1, forecast=forecast, doubts=DOUBTS, report=report, report_type=tuple[Memory, ...]
)
