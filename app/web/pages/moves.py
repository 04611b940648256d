"""Moves from a page, and what the game tells their sender alone."""

import msgspec

from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.commands.playing import Play, check_step
from app.tables.progress import match_of
from app.tables.refusal import Invalid, require
from app.web.pages.requests import Hear
from app.web.render.languages import LANGUAGES
from app.web.render.templates import LocalizedTemplates
from engine.game import Speech
from engine.values import Seat


async def play(room: Room, move: Play, caller: Caller, id: str | None, templates: LocalizedTemplates) -> str:
    """Makes the move. Gives the markup of the game's reply, if it has one."""
    before = room.table
    await room.submit(move, caller, id)
    after, seat = room.table, room.table.seat_with(caller.key)
    game = after.game
    if game.reply is None or seat is None or before.match is None or after.match is None:
        return ""
    if before.game is not game:  # a move that was sent again, long after
        return ""
    reply = game.reply(game.as_sent(move.actions[-1]), before.match.view(seat), after.match.view(seat))
    return "" if reply is None else f"<template>{templates.of_game(game, 'reply').reply(reply)}</template>"


async def move_heard(room: Room, request: Hear, seat: Seat) -> Play | None:
    """The move that is due for what a player is saying. The transcript itself goes no further."""
    if request.step > room.table.step:  # that page has been on a server that knew more
        await room.catch_up()
    table = room.table
    if request.step < table.step:  # people talk on, and need not be told that it is too late
        return None
    check_step(table, request.step)
    require(request.language in LANGUAGES, "malformed", Invalid)
    speech = Speech(request.text, request.language, request.finished, request.cut)
    action = table.game.hear(match_of(table).view(seat), speech)
    return None if action is None else Play(request.step, (msgspec.to_builtins(action),))
