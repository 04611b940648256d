"""Many games that go on in step, a turn at a time."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.chance import Chance
from engine.da_luigi.bots.experience import BETWEEN_TURNS, FINISHED, HOSTING, LAST_STAGE, VISITED, Experience
from engine.da_luigi.bots.playouts.guesses import Guesses, Hidden
from engine.da_luigi.bots.playouts.restaurants import (
    POINT,
    Array,
    Restaurants,
    along,
    best,
    counted,
    flags,
    seated,
    total,
)
from engine.da_luigi.bots.playouts.shopping import IMPOSSIBLE, Purchases, purchases
from engine.da_luigi.bots.playouts.worths import Appraiser
from engine.da_luigi.bots.position import Position
from engine.da_luigi.components import ROWS, STALLS
from engine.da_luigi.welcoming import shares_of
from engine.seats import left_of
from engine.values import Seat

_NOT_YET = 10_000  # stands for the turns left, until the final round begins


class Games:
    """Each of several positions from one turn, with each of several guesses. They begin as that turn ends.

    Arrays that go by seat have it as the axis before the games.
    """

    def __init__(
        self,
        positions: Sequence[Position],
        hidden: Hidden,
        guesses: int,
        chance: Chance,
        experience: Experience,
        *,
        shared: bool = True,
    ) -> None:
        """Unless the guesses are `shared` by the positions, each game has one of its own."""

        def for_each_guess(values: object, kind: type = np.int64) -> Array:
            """From a first axis of positions to a last one of games."""
            return np.moveaxis(np.array(values, kind), 0, -1).repeat(guesses, -1)

        first = positions[0]
        self.seats, self.turn, self.full = first.seats, first.turn, first.full
        parts = zip(*(Restaurants.of(it.outlines) for it in positions), strict=True)
        self.restaurants = Restaurants(*(for_each_guess(part, part[0].dtype.type) for part in parts))
        stalls = [[counted(stall) for row in it.market for stall in row] for it in positions]
        self.market = for_each_guess(np.swapaxes(stalls, 1, 2), np.int8)  # by good and stall
        self.pile = for_each_guess([it.pile for it in positions])
        self.turns_left = for_each_guess([it.last_turns or _NOT_YET for it in positions])
        self._shares = for_each_guess([it.shares for it in positions])
        self._refills = np.zeros((len(ROWS), len(self.pile)), np.intp)
        different = guesses if shared else len(self.pile)
        self._guess = np.arange(len(self.pile)) % different
        self._guesses = Guesses(hidden, first.full, first.pile, different, chance)
        self._seat = along(np.arange(self.seats), 2)
        self._newcomers = np.rint(np.array(experience.newcomers) * POINT).astype(np.int32)
        orders = [(card.points, card.wants) for card in hidden.cards]
        orders += [order for it in positions for outline in it.outlines for order in outline.orders]
        self.appraiser = _appraiser(
            experience, max([5, *(points for points, _ in orders)]), max([4, *(len(it) for _, it in orders)])
        )
        self._end_turn()

    @property
    def over(self) -> bool:
        return bool((self.turns_left <= 0).all())

    def welcome(self) -> None:
        """The player on turn welcomes in every game, even where it is unwise."""
        self._shares = self._shares + along(np.array(shares_of(self.turn, self.seats)), 2) * (self.pile > 0)
        self._end_turn()

    def tastes(self) -> Array:
        """By seat, as indices into the tastes of the experience."""
        return np.where(self.waits() < self.turns_left, self.stage(self.pile), FINISHED)

    def waits(self) -> Array:
        """By seat: how many turns come before its next."""
        waits: Array = (self._seat - self.turn) % self.seats
        return waits

    def stage(self, pile: Array) -> Array:
        stage: Array = np.clip(-(-pile // (self.seats + 1)), 0, LAST_STAGE)
        return stage

    def worths(self) -> Array:
        """By seat."""
        return self._worths(self.tastes())

    def welcome_worths(self) -> Array:
        """By seat: what can be expected if the player on turn welcomes."""
        return self._worths(self.stage(self.pile) + np.where(self._seat == self.turn, HOSTING, VISITED))

    def shortlist(self, count: int) -> "Shortlist":
        """The purchases that appeal most to the player on turn, each tried in a copy of its game."""
        self.refill_market()
        options, appeal = self._options(self._welcome_thresholds())
        stalls = np.argsort(-appeal, axis=0, kind="stable")[:count]
        possible = np.take_along_axis(options.worths, stalls, 0) > IMPOSSIBLE
        after = Restaurants(*(np.concatenate(it, -1) for it in zip(*map(options.of, stalls), strict=True)))
        tried = self.repeated(count)
        tried._buy(stalls.ravel(), after, possible.ravel())
        tried._end_turn()
        return Shortlist(options, stalls, possible, tried)

    def play_by_taste(self) -> None:
        """A turn in which the player goes by the tastes alone, as they do while these are fitted."""
        self.refill_market()
        welcomes, whims = self._welcome_thresholds(), self._guesses.whims(self._guess) * (self.pile > 0)
        options, appeal = self._options(welcomes)
        appeal = appeal + whims[:-1]
        stall = best(appeal)
        buys = (options.worths.max(0) > IMPOSSIBLE) & (appeal.max(0) >= welcomes[self.turn] + whims[-1])
        self.buy_or_welcome(options, stall, buys)

    def buy_or_welcome(self, options: Purchases, stall: Array, buys: Array) -> None:
        """A turn. Where the player neither buys nor can welcome, it is skipped."""
        self._buy(stall, options.of(stall), buys)
        self._shares = along(np.array(shares_of(self.turn, self.seats)), 2) * (~buys & (self.pile > 0))
        self._end_turn()

    def refill_market(self) -> None:
        """It is put off until a turn begins, so that nobody chooses a stall for what will follow it."""
        cubes = total(total(self.market).reshape(len(ROWS), len(STALLS), -1).swapaxes(0, 1))
        rows, games = np.nonzero(cubes == 0)
        stalls = along(np.arange(len(STALLS)), 2) + rows * len(STALLS)
        self.market[:, stalls, games] = self._guesses.stalls(
            self._guess[games], rows, self._refills[rows, games]
        )
        self._refills[rows, games] += 1

    def repeated(self, times: int) -> "Games":
        games = copy(self)
        games.restaurants = Restaurants(*(np.tile(part, times) for part in self.restaurants))
        for name in ("pile", "market", "turns_left", "_shares", "_refills", "_guess"):
            setattr(games, name, np.tile(getattr(self, name), times))
        return games

    def _worths(self, tastes: Array) -> Array:
        worths = self.appraiser.worths(self.restaurants, tastes)
        worths[self.turn] += self.appraiser.tempo[tastes[self.turn]]
        return worths

    def _options(self, welcomes: Array) -> tuple[Purchases, Array]:
        """A stall appeals by what it does for the player's own restaurant, and against the next player's."""
        options = self._purchases(self.turn).or_better(self._purchases(self.turn, from_the_door=False))
        return options, options.worths + self._denial(left_of(self.turn, self.seats), welcomes)

    def _buy(self, stall: Array, after: Restaurants, buys: Array) -> None:
        own, buys = self.restaurants.between(self.turn, self.turn + 1), buys & (self.turns_left > 0)
        own.become(after.where(buys, own))
        self.market[:, stall[buys], buys] = 0

    def _purchases(self, seat: Seat, *, from_the_door: bool = True) -> Purchases:
        own = self.restaurants.between(seat, seat + 1)
        taste = np.where(self.pile > 0, self.stage(self.pile), FINISHED)[None]
        return purchases(
            self.appraiser, own, self.market, taste, swaps=self.full, from_the_door=from_the_door
        )

    def _welcome_thresholds(self) -> Array:
        """By seat: what a purchase must leave its restaurant worth, to give the same lead as a welcome."""
        stage, tempo = self.stage(self.pile)[None], self.appraiser.tempo
        plain, hosting, visited = (
            self.appraiser.worths(self.restaurants, stage + kind)
            for kind in (BETWEEN_TURNS, HOSTING, VISITED)
        )
        gains = visited - plain
        for_rivals = (total(gains) - gains - tempo[stage]) // (self.seats - 1)
        return np.where(self.pile > 0, hosting + tempo[stage + HOSTING] - for_rivals, IMPOSSIBLE)

    def _denial(self, rival: Seat, welcomes: Array) -> Array:
        """By stall: the lead that is gained if this rival must make do with their next best move."""
        worths = self._purchases(rival).worths
        favourite = best(worths) == along(np.arange(len(worths)), 2)
        next_best = np.maximum(np.where(favourite, IMPOSSIBLE, worths).max(0), welcomes[rival])
        counts = (next_best > IMPOSSIBLE) & (self.turns_left > 1)
        denial: Array = favourite * (np.maximum(worths.max(0) - next_best, 0) * counts // (self.seats - 1))
        return denial

    def _end_turn(self) -> None:
        self._seat_guests()
        final_round_begins = (self.pile == 0) & (self.turns_left > self.seats)
        self.turns_left = np.where(final_round_begins, self.seats, self.turns_left - 1)
        self.turn = left_of(self.turn, self.seats)

    def _seat_guests(self) -> None:
        """A guest who beats the usual one is kept, and a worse one goes to the rival who suffers most."""
        games = np.flatnonzero(total(self._shares))
        if not games.size:
            return
        restaurants = Restaurants(*(part.take(games, -1) for part in self.restaurants))
        shares, pile, guess = self._shares[:, games], self.pile[games], self._guess[games]
        taste = self.stage(pile - total(shares))[None]
        interest = np.where(self._seat == self.turn, self.seats - 1, -1).astype(np.int32)
        worths = self.appraiser.worths(restaurants, taste)
        while (room := (shares > 0) & (pile > 0)).any():
            guest, place, special = self._guesses.card(guess, pile)
            guests, store, gained = seated(restaurants, guest[:, None], place[None])
            after = Restaurants(guests, store, gained + special)
            with_guest = self.appraiser.worths(after, taste)
            edge = interest * (with_guest - worths - self._newcomers[taste])
            chosen = room & (best(np.where(room, edge, IMPOSSIBLE)) == self._seat)
            restaurants, worths = after.where(chosen, restaurants), np.where(chosen, with_guest, worths)
            shares, pile = shares - chosen, pile - total(flags(chosen))
        for part, new in zip(self.restaurants, restaurants, strict=True):
            part[..., games] = new
        self.pile[games], self._shares = pile, np.zeros_like(self._shares)


class Shortlist(NamedTuple):
    options: Purchases
    stalls: Array  # by rank and game
    possible: Array  # likewise
    tried: Games  # all the games after their first stall, then all after their second, and so on


def leads(worths: Array) -> Array:
    """By seat, over the average rival."""
    lead: Array = worths - (worths.sum(0) - worths) / (len(worths) - 1)
    return lead


@lru_cache(maxsize=16)
def _appraiser(experience: Experience, most_points: int, most_missing: int) -> Appraiser:
    return Appraiser(experience.tastes, most_points, most_missing)
