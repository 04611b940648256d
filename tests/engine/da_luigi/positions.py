"""Positions drawn as text.

A restaurant is its guests, then whatever else it has:

    60:A 40:g53(wine [salad] {pizza} pasta) | store water water | lemons 1 | served g02

A guest is `minutes:card`, and a letter is a card that wants no water. Where the order matters it is spelt
out, with `[served]` cubes and `{stand-ins}`.
A market is four lines of three stalls, with `-` for an empty one.
"""

import re
from collections import Counter

import pytest

from engine.da_luigi import GAME, REFUSALS
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import ALL_CUBES, minus
from engine.da_luigi.state import Guest, Restaurant, State
from engine.errors import IllegalAction
from engine.values import Outcome

LETTERS = dict(zip("ABCDEF", ["g75", "g77", "g74", "g62", "g53", "g39"], strict=True))

WATER_ONLY = """
    water                   | water                   | water
    water water             | water water             | -
    water water water       | -                       | -
    water water water water | -                       | -
"""
PILE = "g70 g71 g72 g56 g57 g58 g42 g43"


def guest(minutes, name, order):
    card = CARDS[LETTERS.get(name, name)]
    if order:
        assert Counter(re.findall(r"\w+", order)) == Counter(card.wants), f"{name} wants {card.wants}"
    served, stand_ins = re.findall(r"[\[{](\w+)", order), re.findall(r"{(\w+)", order)
    return Guest(int(minutes), card.id, tuple(sorted(served)), tuple(sorted(stand_ins)))


def restaurant(text, seat=0):
    strip, *rest = text.split("|")
    has = {name: words for name, *words in map(str.split, rest)}
    return Restaurant(
        seat,
        guests=tuple(guest(*found) for found in re.findall(r"(\d0):([\w-]+)(?:\((.*?)\))?", strip)),
        store=tuple(sorted(has.get("store", ()))),
        lemons=int(*has.get("lemons", ())),
        bouquets=int(*has.get("bouquets", ())),
        served=tuple(LETTERS.get(name, name) for name in has.get("served", ())),
        walked_out=tuple(LETTERS.get(name, name) for name in has.get("left", ())),
    )


def market(text):
    rows = text.strip().splitlines()
    return tuple(tuple(tuple(stall.replace("-", "").split()) for stall in row.split("|")) for row in rows)


def selling(cubes):
    """A market whose one stall with anything but water holds `cubes`. It is the first of its row."""
    rows = [[" ".join(["water"] * size), "-", "-"] for size in (1, 2, 3, 4)]
    row = rows[len(cubes.split()) - 1]
    row[:2] = cubes, row[0]
    return "\n".join(map("|".join, rows))


def table(own, *rivals, stalls=WATER_ONLY, pile=PILE, bag="", edition="basic", turn=0, **fields):
    """`bag` names the next cubes to be drawn; all the others lie behind them."""
    restaurants = tuple(restaurant(text, seat) for seat, text in enumerate((own, *(rivals or ["60:F"]))))
    out = [good for row in market(stalls) for stall in row for good in stall] + bag.split()
    for each in restaurants:
        out += [*each.store, *(good for guest in each.guests for good in guest.cubes)]
    return State(
        edition=edition,
        seed="test",
        turn=turn,
        market=market(stalls),
        restaurants=restaurants,
        pile=tuple(pile.split()),
        bag=(*bag.split(), *minus(ALL_CUBES, out)),
        **fields,
    )


def outcome(state, *actions):
    """Each action is played by whoever has the turn."""
    events = ()
    for action in actions:
        played = GAME.apply(state, state.turn, action)
        state, events = played.state, events + played.events
    return Outcome(state, events)


def play(state, *actions):
    return outcome(state, *actions).state


def mine(state, *actions):
    return play(state, *actions).restaurants[0]


def seen(state):
    return GAME.view(state, state.turn)


def legal(state):
    return set(GAME.legal(seen(state)))


def refusal(state, *actions):
    """Why the last action is refused."""
    state = play(state, *actions[:-1])
    with pytest.raises(IllegalAction) as refused:
        play(state, actions[-1])
    assert refused.value.code in REFUSALS
    return refused.value.code
