"""Millésime, by Philippe Riffet: sealed bids and placement for sommeliers. Rules are cited as M1–M15."""

from engine.game import Game
from engine.millesime import aids, bot, hint, legal, rules, sample, view
from engine.millesime.actions import AnyAction, resolve
from engine.millesime.components import MAX_SEATS, WINES
from engine.millesime.hint import HINTS
from engine.millesime.rules import REFUSALS
from engine.millesime.state import State
from engine.millesime.view import View

__all__ = ["GAME", "HINTS", "REFUSALS"]

GAME: Game[State, View, AnyAction] = Game(
    id="millesime",
    rules=1,
    min_seats=2,
    max_seats=MAX_SEATS,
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
    bot=bot.bot,
    hint=hint.hint,
    aids=aids,
    shared_step=rules.shared_step,
    rehearse=rules.rehearse,
    in_advance=legal.in_advance,
)
