"""Da Luigi's `hard` as the first release had it, weights and all. It is kept as a rival to measure by."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.da_luigi.view import View
from engine.values import Event
from scripts.review.released.search import best_action


def released_hard(view: View, events: tuple[Event, ...], whim: str) -> Plan:
    return Plan(best_action(Mind(view, events, "hard", whim), Chance(whim, "da-luigi", len(events))))
