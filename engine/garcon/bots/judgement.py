"""When the hard bot challenges: it sizes up the others, and weighs what a Garçon card would bring."""

from collections.abc import Iterator, Sequence
from math import log

from engine.bots import Mind
from engine.garcon.bots.memory import Memory, remembered
from engine.garcon.bots.odds import TYPICAL, challenge_forecast, challenge_gain, solo_gain
from engine.garcon.events import Named, Ordered, RecitalEnded
from engine.garcon.view import View
from engine.values import Event

SPANS = range(1, 16)
DOUBT = 0.5  # the log-odds against each card of span by which a table is thought to differ from most
FLUKE = 0.03  # the chance that a card is named, or not, whatever the memories


def challenge_beats_ordering(mind: Mind[View]) -> bool:
    view = mind.view
    cards, opponents = view.tray.count, view.seats - 1
    if not cards:
        return False
    challenge = challenge_gain(view.menu, challenge_forecast(view, size_up(mind)), cards, opponents)
    garcon = view.garcons_left / view.deck
    return challenge > garcon * solo_gain(view.menu, cards, cards - len(remembered(mind)), opponents)


def size_up(mind: Mind[View]) -> Memory:
    """The memory that best explains how the others have recited so far."""
    trials = list(_trials(mind.events, mind.view))

    def fit(memory: Memory) -> float:
        likelihood = -DOUBT * abs(memory.span - TYPICAL.span)
        for depth, reciters, named in trials:
            forgotten = FLUKE + (1 - 2 * FLUKE) * (1 - memory.recall(depth)) ** reciters
            likelihood += log(1 - forgotten if named else forgotten)
        return likelihood

    return max((Memory(span, TYPICAL.fade, TYPICAL.pace) for span in SPANS), key=fit)


def _trials(events: Sequence[Event], view: View) -> Iterator[tuple[int, int, bool]]:
    """For each card that was left to the others: its depth, how many they were, and whether they named it."""
    pile: list[str] = []
    named_by = {}
    for event in events:
        match event:
            case Ordered(item=card):
                pile.insert(0, card)
            case Named(seat, card):
                named_by[card] = seat
            case RecitalEnded(seat, solo, ending):
                team = {seat} if solo else set(range(view.seats)) - {seat}
                reciters = len(team - {view.you})
                for depth, card in enumerate(pile if reciters and ending != "mistake" else ()):
                    if named_by.get(card) != view.you:
                        yield depth, reciters, card in named_by
                pile, named_by = [], {}
