"""The bots. `easy` and `normal` go by rules of thumb; `hard` searches."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots import thumb
from engine.da_luigi.bots.memory import memory_of
from engine.da_luigi.view import View

PAUSE = 1.0
PAUSE_WITHIN_A_TURN = 0.6
CARELESSNESS = 4.0  # `easy` overrates a stall, a welcome or a restaurant by up to this many points
HEATS = 4  # of the search of `hard`


def bot(mind: Mind[View]) -> Plan:
    chance = Chance(mind.whim, "da-luigi", len(mind.events))
    match mind.level:
        case "easy":
            action = _careless(mind.view, chance)
        case "normal":
            action = thumb.best_action(mind.view)
        case "hard":
            action = _searched(mind, chance)

    return Plan(action, PAUSE if mind.view.phase == "turn" else PAUSE_WITHIN_A_TURN)


def _careless(view: View, chance: Chance) -> AnyAction:
    """It picks carelessly, but never throws away what it has bought."""
    if view.phase not in ("turn", "welcome"):
        return thumb.best_action(view)
    rated = thumb.ratings(view)
    return max(rated, key=lambda action: rated[action] + CARELESSNESS * chance.fraction())


def _searched(mind: Mind[View], chance: Chance) -> AnyAction:
    from engine.da_luigi.bots import search  # here, so that only the processes that search load numpy

    return search.ranked(mind.view, HEATS, chance, memory_of(mind), mind.out_of_time)[0][1]
