"""Da Luigi, by Rüdiger Dorn: shopping against the clock. The rules are in docs/rules/da-luigi.md."""

from engine.da_luigi import aids, legal, rules, sample, view
from engine.da_luigi.actions import MAX_SEATS, REFUSALS, AnyAction
from engine.da_luigi.bots import bot
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import SUPPLY
from engine.da_luigi.hints import HINTS, hint
from engine.da_luigi.state import State
from engine.game import Game
from engine.options import Choice

__all__ = ["GAME", "HINTS", "REFUSALS"]

GAME: Game[State, view.View, AnyAction] = Game(
    id="da-luigi",
    rules=1,
    min_seats=2,
    max_seats=MAX_SEATS,
    options=(Choice("edition", "basic", ("basic", "full")),),
    components={"guests": tuple(CARDS.values()), "goods": SUPPLY},
    sent=AnyAction,
    resolved=AnyAction,
    setup=rules.setup,
    waiting_for=rules.waiting_for,
    apply=rules.apply,
    rehearse=rules.rehearse,
    result=rules.result,
    view=view.view,
    legal=legal.legal,
    sample=sample.sample,
    bot=bot,
    hint=hint,
    aids=aids,
)
