"""Guesses at the pile, at the bag, and at what the players will do."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.chance import Chance
from engine.da_luigi.bots.outline import SPECIALS
from engine.da_luigi.bots.playouts.restaurants import POINT, Array, along, counted, flags, total
from engine.da_luigi.cards import Card
from engine.da_luigi.components import ALL_CUBES, GOODS, ROWS, STALLS, STEP, Cubes

_ROW_OF_STALL = np.repeat(np.arange(len(ROWS)), len(STALLS))  # from 0
_REFILLS = 4  # guessed for each row; further ones begin again with the first
# A player misjudges each move by up to this much. One who never did would have quirks to play against.
_WHIM = 600


class Hidden(NamedTuple):
    """What may still come."""

    cards: Sequence[Card]
    cubes: Cubes


class Guesses:
    """Several games may share one guess. Then their luck is the same, and what differs is the play."""

    def __init__(self, hidden: Hidden, full: bool, pile: int, count: int, chance: Chance) -> None:
        self._count = count
        self._generator = generator = np.random.default_rng(int(chance.seed(), 16))
        cards = hidden.cards or [Card("", 10, GOODS[:1], 0)]  # never drawn, since the pile is empty
        self._guests = np.array([(*counted(card.wants), card.points, 1) for card in cards], np.int8).T
        self._places = np.array([card.minutes // STEP - 1 for card in cards])
        specials = [SPECIALS.get(card.special, 0) * full for card in cards]
        self._specials = np.array([round(points * POINT) for points in specials], np.int32)
        self._piles = generator.permuted(np.tile(np.arange(len(cards)), (count, 1)), axis=1)[:, : pile + 1]

        # Each cube is drawn from the whole bag, which is near enough.
        bag = np.array([GOODS.index(good) for good in hidden.cubes or ALL_CUBES], np.int8)
        drawn = generator.choice(bag, (max(ROWS), 1, len(_ROW_OF_STALL), _REFILLS * count))
        fits = along(np.arange(max(ROWS)), drawn.ndim) <= _ROW_OF_STALL[:, None]
        self._stalls = total(flags((drawn == along(np.arange(len(GOODS), dtype=np.int8), 3)) & fits))

    def card(self, guess: Array, pile: Array) -> tuple[Array, Array, Array]:
        """The top card of a pile of that height: its guest, its place, and what its special is worth."""
        card = self._piles[guess, np.maximum(pile - 1, 0)]
        return self._guests.take(card, axis=1), self._places[card], self._specials[card]

    def stalls(self, guess: Array, row: Array, refills: Array) -> Array:
        """By good and stall: a row that has been refilled so many times before."""
        stalls = along(np.arange(len(STALLS)), 2) + row * len(STALLS)
        return self._stalls[:, stalls, guess * _REFILLS + refills % _REFILLS]

    def whims(self, guess: Array) -> Array:
        """For one turn: by how much each stall is overrated, and last the welcome."""
        shape = (len(_ROW_OF_STALL) + 1, self._count)
        return self._generator.integers(-_WHIM, _WHIM, shape, np.int32).take(guess, axis=1)
