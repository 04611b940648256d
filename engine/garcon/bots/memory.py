"""A memory that fades: what a bot recalls, and what it expects others to."""

from collections.abc import Sequence

from engine.bots import Level, Mind
from engine.chance import Chance
from engine.garcon.events import Billed, Ordered, RoundBegan
from engine.garcon.view import View
from engine.values import Event, Value


class Memory(Value, frozen=True):
    span: int  # this many of the latest cards are never forgotten
    fade: float  # each card beyond them is this much less likely to be recalled than the one above it
    pace: float  # seconds to say a name

    def recall(self, depth: int) -> float:
        """The chance of recalling a card that lies under `depth` others."""
        return self.fade ** max(0, depth + 1 - self.span)


MEMORIES: dict[Level, Memory] = {
    "easy": Memory(span=2, fade=0.65, pace=3.0),
    "normal": Memory(span=4, fade=0.85, pace=2.4),
    "hard": Memory(span=7, fade=0.92, pace=1.8),
}


def remembered(mind: Mind[View]) -> list[str]:
    """The tray's cards that the bot recalls, oldest first.

    Each card sticks as well as the whim has it for this round, so what is forgotten stays forgotten.
    """
    memory, orders = MEMORIES[mind.level], _orders_of_this_round(mind.events)
    return [
        card
        for depth, card in enumerate(orders)
        if Chance(mind.whim, "memory", mind.view.round, card).fraction() < memory.recall(depth)
    ][::-1]


def bills_seen(mind: Mind[View]) -> list[int]:
    """Every recap showed who got what."""
    bills = [0] * mind.view.seats
    for event in mind.events:
        if isinstance(event, Billed):
            bills[event.seat] += mind.view.menu.price[event.item]
    return bills


def _orders_of_this_round(events: Sequence[Event]) -> list[str]:
    """The latest first."""
    orders = []
    for event in reversed(events):
        if isinstance(event, RoundBegan):
            break
        if isinstance(event, Ordered):
            orders.append(event.item)
    return orders
