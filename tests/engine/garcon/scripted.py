"""A plain opponent to measure the bots against."""

from engine.bots import Plan
from engine.garcon.actions import Challenge, GiveUp, Name, Order
from engine.garcon.events import Ordered
from engine.garcon.legal import legal


def remembers_five(challenges_at=6):
    """Recalls the last five cards, challenges a tray of a set size, and hands out cards as they come."""

    def play(view, events, whim):
        if view.recital:
            orders = [event.item for event in events if isinstance(event, Ordered)]
            cards = [card for card in orders[-min(5, view.tray.count) :] if card not in view.tray.named]
            return Plan(Name(cards[0]) if cards else GiveUp(), pause=3)
        if view.phase == "turn":
            return Plan(Challenge() if view.tray.count >= challenges_at else Order())
        return Plan(legal(view)[0])

    return play
