"""Millésime, a game of sealed bids and placement. M1–M15 are the rules in docs/rules/millesime.md."""

from engine.game import Game
from engine.millesime import aids, bots, hint, legal, rules, sample, view
from engine.millesime.actions import AnyAction, resolve
from engine.millesime.components import MAX_SEATS, MIN_SEATS, ROUNDS, WINES
from engine.millesime.device import SHARING
from engine.millesime.guide import GUIDE
from engine.millesime.hint import HINTS
from engine.millesime.plan import PLANNING
from engine.millesime.review import ANALYSER
from engine.millesime.rules import REFUSALS
from engine.millesime.state import State
from engine.millesime.turns import TURNS
from engine.millesime.view import View
from engine.options import Choice, Number

__all__ = ["GAME", "HINTS", "REFUSALS"]

GAME: Game[State, View, AnyAction] = Game(
    id="millesime",
    rules=1,
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    options=(
        Number("rounds", ROUNDS, min=2, max=ROUNDS, house_rule=True),
        Choice("black_bottle", "with", ("with", "without"), house_rule=True),
    ),
    components={"wines": WINES},
    sent=AnyAction,
    resolved=AnyAction,
    resolve=resolve,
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
    stage=lambda seen: seen.round,
    aids=aids,
    shared_step=rules.shared_step,
    rehearse=rules.rehearse,
    in_advance=legal.in_advance,
    planning=PLANNING,
    sharing=SHARING,
    analyser=ANALYSER,
    turns=TURNS,
)
