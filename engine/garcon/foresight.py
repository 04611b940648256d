"""The hard bot's choice between ordering and challenging: it sizes up the table, and looks ahead."""

from collections.abc import Iterator, Sequence
from math import log

from engine.bots import Mind
from engine.garcon.events import Named, Ordered, RecitalEnded
from engine.garcon.memory import MEMORIES, Memory, remembered
from engine.garcon.odds import TYPICAL, challenge_gain, forecast, solo_gain
from engine.garcon.state import GARCONS
from engine.garcon.view import View
from engine.values import Event

CARDS_AHEAD = 10
SPANS = range(1, 16)
DOUBT = 0.5  # the log-odds against each card of span by which a table is thought to differ from most
FLUKE = 0.03  # the chance that a card is named, or not, whatever the memories


def challenge_beats_ordering(mind: Mind[View]) -> bool:
    """Follows the round card by card, counting what puts the bot ahead of the average opponent."""
    view, mine, theirs = mind.view, MEMORIES[mind.level], size_up(mind)
    opponents, seconds, now = view.seats - 1, view.options.hourglass_seconds, view.tray.count
    team, team_with_me = (theirs,) * opponents, (mine, *(theirs,) * (opponents - 1))
    forgot_one = len(remembered(mind)) < now

    def challenge(reciters: tuple[Memory, ...], cards: int) -> float:
        return challenge_gain(forecast(reciters, cards, seconds), cards, opponents)

    def solo(reciter: Memory, cards: int, *, doomed: bool = False) -> float:
        return solo_gain(forecast((reciter,), cards, seconds), cards, opponents, doomed=doomed)

    def order(cards: int, alone: float) -> float:
        garcon = min(1, (GARCONS - view.garcons) / (view.deck - (cards - now)))
        goes_on = garcon < 1 and cards - now < CARDS_AHEAD
        return garcon * alone + ((1 - garcon) * turn(cards + 1) if goes_on else 0)

    def turn(cards: int) -> float:
        if (cards - now) % view.seats == 0:
            return max(challenge(team, cards), order(cards, solo(mine, cards, doomed=forgot_one)))
        # An opponent takes the others to be like themselves, and their gain is everyone else's loss.
        if challenge(team, cards) > 0:
            return -challenge(team_with_me, cards) / opponents
        return order(cards, -solo(theirs, cards) / opponents)

    return now > 0 and challenge(team, now) > order(now, solo(mine, now, doomed=forgot_one))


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
