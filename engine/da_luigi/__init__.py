"""Da Luigi, a game of shopping against the clock. L1–L22 are the rules in docs/rules/da-luigi.md."""

from engine.da_luigi import aids, bots, hint, legal, rules, sample, view
from engine.da_luigi.actions import AnyAction
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import GUESTS_PER_PLAYER, MAX_SEATS, MIN_SEATS, SUPPLY
from engine.da_luigi.device import SHARING
from engine.da_luigi.guide import GUIDE
from engine.da_luigi.hint import HINTS
from engine.da_luigi.review import ANALYSER
from engine.da_luigi.rules import REFUSALS
from engine.da_luigi.sets import SETS
from engine.da_luigi.state import State
from engine.da_luigi.turns import TURNS
from engine.da_luigi.view import View
from engine.game import Game
from engine.options import Choice, Number

__all__ = ["GAME", "HINTS", "REFUSALS"]

GAME: Game[State, View, AnyAction] = Game(
    id="da-luigi",
    rules=1,
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    options=(
        Choice("edition", "basic", ("basic", "full")),
        Number("guests", GUESTS_PER_PLAYER, min=3, max=GUESTS_PER_PLAYER, house_rule=True),
        Choice("scores", "secret", ("secret", "open"), house_rule=True),
    ),
    components={"guests": tuple(CARDS.values()), "goods": SUPPLY},
    card_sets=SETS,
    sent=AnyAction,
    resolved=AnyAction,
    setup=rules.setup,
    waiting_for=rules.waiting_for,
    apply=rules.apply,
    result=rules.result,
    view=view.view,
    legal=legal.legal,
    sample=sample.sample,
    bot=bots.bot,
    hint=hint.hint,
    guide=GUIDE,
    stage=lambda seen: seen.pile,
    aids=aids,
    rehearse=rules.rehearse,
    with_forced_steps=lambda seen, draft: aids.plan(seen, draft).actions,
    wasted=rules.wasted,
    sharing=SHARING,
    analyser=ANALYSER,
    turns=TURNS,
)
