"""The bots. `easy` and `normal` go by rules of thumb; `hard` searches."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.bots import search, thumb
from engine.da_luigi.view import View

PAUSE = 1.0
PAUSE_WITHIN_A_TURN = 0.6
CARELESSNESS = 4.0  # `easy` overrates a stall, a welcome or a restaurant by up to this many points


def bot(mind: Mind[View]) -> Plan:
    chance = Chance(mind.whim, "da-luigi", len(mind.events))
    match mind.level:
        case "easy":
            action = _careless(mind.view, chance)
        case "normal":
            action = thumb.best_action(mind.view)
        case "hard":
            action = search.best_action(mind, chance)

    return Plan(action, PAUSE if mind.view.phase == "turn" else PAUSE_WITHIN_A_TURN)


def _careless(view: View, chance: Chance) -> AnyAction:
    """It picks carelessly, but never throws away what it has bought."""
    if view.phase not in ("turn", "welcome"):
        return thumb.best_action(view)
    rated = thumb.ratings(view)
    return max(rated, key=lambda action: rated[action] + CARELESSNESS * chance.fraction())
