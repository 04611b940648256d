"""Garçon!, a memory game. G1–G29 are the rules in docs/rules/garcon.md."""

from engine.game import Game
from engine.garcon import aids, bots, hearing, hint, legal, replies, rules, sample, view
from engine.garcon.actions import Resolved, Sent, resolve
from engine.garcon.components import GARCONS, MAX_SEATS, MIN_SEATS
from engine.garcon.device import SHARING
from engine.garcon.guide import GUIDE
from engine.garcon.hint import HINTS
from engine.garcon.items import CHILDREN, MENU
from engine.garcon.names import NAMES
from engine.garcon.review import ANALYSER
from engine.garcon.rules import REFUSALS
from engine.garcon.sets import SETS
from engine.garcon.state import State
from engine.garcon.turns import TURNS
from engine.garcon.view import View
from engine.options import Choice, Number, Preset

__all__ = ["GAME", "HINTS", "REFUSALS"]

GAME: Game[State, View, Resolved] = Game(
    id="garcon",
    rules=1,
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    options=(
        Choice("naming", "typed", ("typed", "spoken", "pictures")),
        Number("hourglass_seconds", 40, min=10, max=120, step=5),
        Number("reading_seconds", 2, min=0, max=10),
        Number("garcons", GARCONS, min=1, max=GARCONS, house_rule=True),
        Choice("bills", "secret", ("secret", "open"), house_rule=True),
        Choice("answers", "any", ("any", *NAMES), house_rule=True),
        Choice("aloud", "off", ("off", "on"), house_rule=True),
    ),
    presets=(
        Preset(
            "children",
            {"hourglass_seconds": 90, "reading_seconds": 5},
            also={"naming": "pictures", "aloud": "on"},
            cards=CHILDREN,
        ),
        Preset("normal", {"hourglass_seconds": 40, "reading_seconds": 2}),
        Preset("fast", {"hourglass_seconds": 25, "reading_seconds": 1}),
    ),
    components={"menu": MENU},
    sent=Sent,
    resolved=Resolved,
    resolve=resolve,
    resolve_with=lambda action, view: resolve(action, view.menu),
    card_sets=SETS,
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
    aids=aids,
    shared_step=rules.shared_step,
    timer=rules.timer,
    time_up=rules.time_up,
    rehearse=rules.rehearse,
    reply=replies.reply,
    hear=hearing.hear,
    sharing=SHARING,
    analyser=ANALYSER,
    turns=TURNS,
)
