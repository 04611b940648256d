"""The bots. The levels differ in memory, pace and how they judge a challenge."""

from engine.bots import Mind, Plan
from engine.chance import Chance
from engine.garcon.actions import Challenge, GiveUp, Name, Order
from engine.garcon.bots.judgement import challenge_beats_ordering
from engine.garcon.bots.memory import MEMORIES, bills_seen, remembered
from engine.garcon.bots.odds import challenge_pays
from engine.garcon.bots.sharing import deals, next_gift
from engine.garcon.state import Recital
from engine.garcon.view import View

LAST_THINK = 4.0  # seconds spent racking its brain before it gives up
LONGEST_COURTESY = 6.0  # seconds that it leaves its team before each name, at most
SAND_USED = 0.7  # the share of the hourglass over which it spreads its names in a team


def bot(mind: Mind[View]) -> Plan:
    view = mind.view
    if view.recital:
        return _recite(mind, view.recital)
    if view.phase == "deal":
        return Plan(deals(view, bills_seen(mind))[0])
    if view.phase == "gift":
        return Plan(next_gift(view, bills_seen(mind)))
    return Plan(Challenge() if _dares(mind) else Order())


def _dares(mind: Mind[View]) -> bool:
    if mind.level == "hard":
        return challenge_beats_ordering(mind)
    # It takes the others to forget as it does, so `easy` challenges trays that a child can recite.
    return challenge_pays(mind.view, MEMORIES[mind.level])


def _recite(mind: Mind[View], recital: Recital) -> Plan:
    view = mind.view
    cards = [card for card in remembered(mind) if card not in view.tray.named]
    if not cards:
        return Plan(GiveUp(), LAST_THINK)
    pause = MEMORIES[mind.level].pace
    if len(recital.reciters) > 1:
        # Slowly, and the oldest first: the fresh cards are the ones that its team can name too.
        share = SAND_USED * view.options.hourglass_seconds / view.tray.count
        card, pause = cards[0], max(pause, min(share, LONGEST_COURTESY))
    else:
        card = view.menu.dearest_first(cards)[0]
    unevenness = 0.8 + 0.4 * Chance(mind.whim, "pace", view.round, card).fraction()
    return Plan(Name(view.menu.name(card)), pause * unevenness)
