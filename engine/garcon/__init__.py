"""Garçon!, a memory game. G1–G23 are the rules in docs/rules/garcon.md."""

from engine.game import Game
from engine.garcon import aids, rules
from engine.garcon.actions import Resolved, Sent, resolve
from engine.garcon.bot import bot
from engine.garcon.hint import HINTS, hint
from engine.garcon.legal import legal
from engine.garcon.menu import MENU
from engine.garcon.sample import sample
from engine.garcon.state import MAX_SEATS, MIN_SEATS, State
from engine.garcon.view import View, view
from engine.options import Choice, Number

__all__ = ["GAME", "HINTS", "REFUSALS"]

REFUSALS = (
    "not_your_turn",
    "wrong_phase",
    "not_in_a_draft",
    "empty_tray",  # G8: there is nothing to challenge
    "wrong_naming",  # this table does not name cards that way
    "not_reciting",  # whoever holds the tray names nothing
    "not_holding",  # only whoever holds the tray confirms a card or calls a mistake
    "too_many_names",  # G22: five at most
    "not_on_tray",
    "already_named",  # a named card is neither confirmed again nor dealt
    "not_an_opponent",  # G15: a gift is for another player at the table
)

GAME: Game[State, View, Resolved] = Game(
    id="garcon",
    rules=1,
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    options=(
        Choice("naming", "typed", ("typed", "spoken", "pictures")),
        Number("hourglass_seconds", 40, min=10, max=120, step=5),
        Number("reading_seconds", 2, min=0, max=10),
    ),
    components={"menu": MENU},
    sent=Sent,
    resolved=Resolved,
    resolve=resolve,
    setup=rules.setup,
    waiting_for=rules.waiting_for,
    apply=rules.apply,
    result=rules.result,
    view=view,
    legal=legal,
    sample=sample,
    bot=bot,
    hint=hint,
    aids=aids,
    shared_step=rules.shared_step,
    timer=rules.timer,
    time_up=rules.time_up,
    rehearse=rules.rehearse,
)
