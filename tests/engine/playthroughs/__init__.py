"""One whole game of each kind, written out to be read: every move, its events, and some views.

Each file is replayed from its own moves on every run, so a change to rules, events or views shows as a diff.
"""

import json
import re
import textwrap
from pathlib import Path

import msgspec

from engine.arena import bot, play_out
from engine.match import Match, Move, Setup
from engine.options import Choice, settle
from engine.record import Record
from engine.values import Onlooker

RENEW = "python -m tests.engine.playthroughs"

_WIDTH = 120
_MOVE = re.compile(r"^\d+\. (?:seat (\d+) plays (.*)|time is up)$", re.MULTILINE)


def path_of(game):
    return Path(__file__).with_name(f"{game.id}.txt")


def setup_of(game):
    """Three seats if the game allows, and its first choices, except that `edition` is the fullest."""
    editions = {o.id: o.choices[-1] for o in game.options if isinstance(o, Choice) and o.id == "edition"}
    seats = min(max(3, game.min_seats), game.max_seats)
    return Setup(settle(game.options, editions), seats, 0, "playthrough")


def played_by_bots(game):
    setup = setup_of(game)
    return play_out(game, setup, [bot(game, "normal")] * setup.seats)


def replayed(game, text):
    """The game that the moves in this text make."""
    match = Match.begin(game, setup_of(game))
    for seat, action in _MOVE.findall(text):
        match = match.redo(Move(int(seat), game.restore(json.loads(action))) if seat else Move())
    return match


def written_out(match):
    return "\n".join(_lines(match)) + "\n"


def _lines(match):
    game, setup = match.game, match.setup
    yield f"# A game of {game.id}, rules {game.rules}. Renew it with `{RENEW}`."
    yield "# The first move of each kind comes with what its player saw, and how a spectator's view differed."
    yield from _field("setup", msgspec.to_builtins(setup), "")
    shown, positions = set(), list(Record(match, ()).positions())
    for number, move in enumerate(match.moves, start=1):
        before, after = positions[number - 1 : number + 1]
        if move.action is None:
            yield f"{number}. time is up"
        else:
            if move.action.type not in shown:
                shown.add(move.action.type)
                yield from _views(before, move.seat)
            yield f"{number}. seat {move.seat} plays {json.dumps(msgspec.to_builtins(move.action))}"
        for event in after.events[len(before.events) :]:
            fields = msgspec.to_builtins(event)
            yield from _field(fields.pop("type"), fields, "      ")
    yield from _section("At the end, with all secrets", msgspec.to_builtins(match.view(Onlooker.ALL_SEEING)))
    yield from _field("result", msgspec.to_builtins(match.result), "")


def _views(match, seat):
    view = match.view(seat)
    own, public = msgspec.to_builtins(view), msgspec.to_builtins(match.view(Onlooker.SPECTATOR))
    legal = [action.type for action in match.game.legal(view)]
    yield from _section(
        f"Seat {seat} sees", own | {"(legal moves)": {kind: legal.count(kind) for kind in legal}}
    )
    yield from _section("A spectator sees instead", dict(_differences(own, public)))
    yield ""


def _differences(own, public, path=""):
    """Each part of `public` that is not as in `own`, with its path."""
    if isinstance(own, dict) and isinstance(public, dict) and own.keys() == public.keys():
        for key in own:
            yield from _differences(own[key], public[key], f"{path}.{key}")
    elif isinstance(own, tuple) and isinstance(public, tuple) and len(own) == len(public):
        for index, pair in enumerate(zip(own, public, strict=True)):
            yield from _differences(*pair, f"{path}.{index}")
    elif own != public:
        yield path.removeprefix("."), public


def _section(title, fields):
    yield ""
    yield f"  {title}:"
    for name, value in fields.items():
        yield from _field(name, value, "    ")


def _field(name, value, indent):
    """On one line if it fits. If not, each of its parts gets a line, or plain values are wrapped."""
    line = f"{indent}{name}: {_plain(value)}"
    parts = value if isinstance(value, dict) else dict(enumerate(value)) if isinstance(value, tuple) else {}
    if len(line) > _WIDTH and any(isinstance(part, dict | tuple) for part in parts.values()):
        yield f"{indent}{name}:"
        for key, part in parts.items():
            yield from _field(key, part, indent + "  ")
    else:
        yield from textwrap.wrap(line, _WIDTH, subsequent_indent=indent + "    ", break_on_hyphens=False)


def _plain(value):
    return json.dumps(value, ensure_ascii=False).replace('"', "")
