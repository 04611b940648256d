"""A good move, from the view alone. A hint never recites, and knows no covered card."""

from engine.bots import Hint
from engine.garcon.actions import Challenge, Order
from engine.garcon.aids import deal_the_rest
from engine.garcon.bots.odds import TYPICAL, challenge_forecast, challenge_pays
from engine.garcon.bots.sharing import guessed_bills, next_gift
from engine.garcon.view import View

HINTS = (
    "empty_tray",  # order: there is nothing to challenge
    "easy_to_recite",  # order: the others would probably name all `figure` cards
    "not_worth_the_risk",  # order: they may forget one of the `figure` cards, but too little to pay
    "hard_to_recite",  # challenge: `figure` cards are enough for the odds to favour it
    "deal_dearest",  # deal the dearest card left, at `figure` cents, to the seat that is next
    "keep_dearest",  # deal a cheaper card: the dearest, at `figure` cents, is for a bill that looks lower
    "give_to_leader",  # give the dearest card, at `figure` cents, to the bill that looks lowest
)


def hint(view: View) -> Hint | None:
    if view.you != view.turn:
        return None
    match view.phase:
        case "turn":
            return _order_or_challenge(view)
        case "deal" if view.tray.unnamed:
            deal, dearest = deal_the_rest(view)[0], view.tray.unnamed[0]
            return Hint(
                deal, "deal_dearest" if deal.item == dearest else "keep_dearest", view.menu.price[dearest]
            )
        case "gift" if view.tray.cards:
            gift = next_gift(view, guessed_bills(view))
            return Hint(gift, "give_to_leader", view.menu.price[gift.item])
    return None


def _order_or_challenge(view: View) -> Hint:
    cards = view.tray.count
    if not cards:
        return Hint(Order(), "empty_tray")
    if challenge_pays(view, TYPICAL):
        return Hint(Challenge(), "hard_to_recite", cards)
    easy = challenge_forecast(view, TYPICAL).all_named > 0.5
    return Hint(Order(), "easy_to_recite" if easy else "not_worth_the_risk", cards)
