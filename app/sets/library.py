"""The sets of one server: those that come with the games, and those that people have brought."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import msgspec
from sqlalchemy import delete, exists, func, insert, select, update

from app.rooms.outage import outage_as_refusal
from app.rooms.room import Room
from app.sets.limits import MOST_SETS
from app.store.database import Conflict, Database
from app.store.logs import days_ago, expiry_of, wall_time
from app.store.schema import card_set_uses, card_sets
from app.tables.commands.base import Caller
from app.tables.commands.card_sets import PutCards
from app.tables.refusal import Forbidden, Invalid, NotFound, TooFast, require
from app.tables.table import Table
from engine import registry
from engine.card_sets import CardSet, CardSets
from engine.game import AnyGame

T = TypeVar("T")

_MOST_WAITING = 20  # files that wait to be read
_ID = re.compile(r"[0-9a-f]{32}")
_ROW = card_sets.c
_AT_A_TABLE = exists().where(card_set_uses.c.card_set == _ROW.id)


class KeptSet(NamedTuple):
    id: str
    cards: CardSet
    maker: str | None = None  # the id of a device

    @property
    def game(self) -> AnyGame:
        return registry.games()[self.cards.game]


class ListedSet(NamedTuple):
    id: str
    game: str
    name: str
    size: int


def sets_of(game_id: str) -> CardSets[Any]:
    game = registry.games().get(game_id)
    if game is None or game.card_sets is None:
        raise Invalid("unknown_game" if game is None else "no_sets")
    return game.card_sets


def built_in() -> dict[str, KeptSet]:
    found = (
        KeptSet(f"{game.id}-{id}", cards)
        for game in registry.games().values()
        for id, cards in (game.card_sets.built_in if game.card_sets else {}).items()
    )
    return {kept.id: kept for kept in found}


def id_at(table: Table) -> str | None:
    """The id of a table's set, as links and the JSON interface have it."""
    if (chosen := table.chosen_set) is None or not chosen.id:
        return None
    return f"{table.game.id}-{chosen.id}" if chosen.id == chosen.cards.built_in else chosen.id


class SetLibrary:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._one_at_a_time = asyncio.Lock()
        self._waiting = 0

    async def in_turn(self, work: Callable[[], T]) -> T:
        """Reading a file can take a second, so it happens in a thread, one file at a time."""
        require(self._waiting < _MOST_WAITING, "too_fast", TooFast)
        self._waiting += 1
        try:
            async with self._one_at_a_time:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1

    async def add(self, cards: CardSet, maker: str | None) -> KeptSet:
        """A maker who brings the same set twice, as a double tap does, has it once."""
        id, body = secrets.token_hex(16), json.dumps(msgspec.to_builtins(cards))
        if maker is not None:
            own = await self._run(select(_ROW.id, _ROW.body == body).where(_ROW.maker == maker))
            if same := next((row[0] for row in own if row[1]), None):
                return KeptSet(same, cards, maker)
            require(len(own) < MOST_SETS, "too_many_sets", TooFast)
        sets = sets_of(cards.game)
        await self._run(
            insert(card_sets).values(
                id=id,
                maker=maker,
                game=cards.game,
                name=sets.title(cards),
                size=len(sets.rows(cards)),
                body=body,
                used_at=wall_time(),
            )
        )
        return KeptSet(id, cards, maker)

    async def find(self, id: str) -> KeptSet:
        """Opening its link counts as using it."""
        if kept := built_in().get(id):
            return kept
        require(_ID.fullmatch(id), "unknown_set", NotFound)
        used = update(card_sets).where(_ROW.id == id).values(used_at=wall_time())
        rows = await self._run(used.returning(_ROW.body, _ROW.maker))
        require(rows, "unknown_set", NotFound)
        return KeptSet(id, msgspec.json.decode(rows[0].body, type=CardSet), rows[0].maker)

    async def made_by(self, makers: Sequence[str], game: str) -> list[ListedSet]:
        """The last used comes first."""
        listed = select(_ROW.id, _ROW.game, _ROW.name, _ROW.size).order_by(_ROW.used_at.desc())
        rows = await self._run(listed.where(_ROW.maker.in_(makers), _ROW.game == game).limit(MOST_SETS))
        return [ListedSet(*row) for row in rows]

    async def put_on_table(self, kept: KeptSet, room: Room, host: Caller) -> None:
        if kept.id in built_in():
            await room.submit(PutCards(kept.cards.built_in, kept.cards), host)
            return
        await room.submit(PutCards(kept.id, kept.cards), host)
        with suppress(Conflict):  # it was there before, or one of the two has just been deleted
            await self._run(insert(card_set_uses).values(card_set=kept.id, code=room.code))

    async def delete(self, kept: KeptSet, makers: Sequence[str]) -> None:
        """Tables and records that have the set keep it."""
        require(kept.maker in makers, "not_your_set", Forbidden)
        await self._run(delete(card_sets).where(_ROW.id == kept.id))

    async def pass_on(self, maker: str, heir: str) -> None:
        """The sets of a device that is signed out stay with their person."""
        await self._database.run(update(card_sets).where(_ROW.maker == maker).values(maker=heir))

    async def expire(self, days: float) -> None:
        """A set stays for as long as a table that chose it does."""
        await self._database.delete_all(_ROW.id, _ROW.used_at < days_ago(days), ~_AT_A_TABLE)

    async def next_expiry(self, days: float) -> int:
        [(used_at,)] = await self._database.run(select(func.min(_ROW.used_at)).where(~_AT_A_TABLE))
        return expiry_of(used_at, days)

    async def _run(self, statement: Any) -> Sequence[Any]:
        with outage_as_refusal():
            return await self._database.run(statement)
