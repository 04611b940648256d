"""Positions for the tests, written as they lie on the table. Seats 0 to 3 are A to D."""

import pytest
from msgspec.structs import replace

from engine.errors import IllegalAction
from engine.match import Match, Setup
from engine.millesime import GAME, REFUSALS
from engine.millesime.components import WINE, PerWine
from engine.millesime.restaurant import Table

A, B, C, D = range(4)
LETTERS = "ABCD"


def new_game(seats=3, first=A):
    return Match.begin(GAME, Setup({}, seats, first, "seed"))


def position(phase, *, seats=3, turn=A, cellar=None, room=None, players=None, **fields):
    """`cellar` maps wines to bottles, as in {"medoc": "AAB"}; `players` maps seats to what differs."""
    match = new_game(seats)
    state = replace(match.state, phase=phase, turn=turn, **fields)
    state = replace(state, cellar=PerWine({w: bottles((cellar or {}).get(w, ""), seats) for w in WINE}))
    if room:
        state = replace(state, tables=restaurant(room, seats))
    for seat, changes in (players or {}).items():
        state = state.with_player(seat, **changes)
    return replace(match, state=state)


def bottles(letters, seats=3):
    return tuple(letters.count(letter) for letter in LETTERS[:seats])


def restaurant(drawing, seats=3):
    """Four lines of five tables: "." is empty, "AAB" holds three bottles, and "#" blocks."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    return tuple(
        tuple(Table(bottles(table, seats), "#" in table) for table in column)
        for column in zip(*rows, strict=True)
    )


def play(match, seat, *actions):
    for action in actions:
        match = match.play(seat, GAME.resolve(action))
    return match


def refusal(match, seat, action):
    with pytest.raises(IllegalAction) as refused:
        play(match, seat, action)
    assert refused.value.code in REFUSALS
    return refused.value.code


def go(match):
    return match.state.phase, match.state.turn
