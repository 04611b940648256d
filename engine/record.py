"""A finished game as a file that replays."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine import registry
from engine.errors import IllegalAction, Malformed
from engine.game import AnyGame
from engine.match import Match, Move, Setup
from engine.options import settle
from engine.values import Result, Seat, Value

FORMAT = 1
MOST_MOVES = 5000

Cause = Literal["not_a_record", "cut", "edited", "newer", "too_large"]


class BadRecord(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Signature(Value, frozen=True):
    """Who sat in a seat."""

    name: str
    bot: bool


class Record(Value, frozen=True):
    match: Match
    seats: tuple[Signature, ...]

    def positions(self) -> Iterator[Match]:
        """The game before its first move, and after each one."""
        match = Match.begin(self.match.game, self.match.setup)
        yield match
        for move in self.match.moves:
            match = match.redo(move)
            yield match


class _Move(Value, frozen=True):
    seat: Seat | None
    action: dict[str, Any] | None


class _File(Value, frozen=True):
    format: int
    game: str
    rules: int
    options: dict[str, str | int]
    seats: tuple[Signature, ...]
    first_seat: Seat | None
    seed: Annotated[str, Meta(pattern=r"^[ -~]{1,64}$", max_length=64)]
    moves: tuple[_Move, ...]
    result: Result | None


def to_json(record: Record) -> dict[str, Any]:
    match, setup = record.match, record.match.setup
    moves = tuple(_Move(move.seat, msgspec.to_builtins(move.action)) for move in match.moves)
    file = _File(
        FORMAT, match.game.id, match.game.rules, setup.options, record.seats,
        setup.first_seat, setup.seed, moves, match.result,
    )  # fmt: skip
    content: dict[str, Any] = msgspec.to_builtins(file)
    return content | {"checksum": _checksum(content)}


def read(data: bytes) -> Record:
    """Open a file however an editor saved it: with a BOM, as UTF-16, with other line ends or indentation."""
    try:
        return from_json(json.loads(data))
    except (ValueError, RecursionError):
        text = data.decode(json.detect_encoding(data), "ignore").strip()
        if not (text.startswith("{") and '"format"' in text):
            raise BadRecord("not_a_record") from None
        raise BadRecord("cut" if text.count("{") > text.count("}") else "edited") from None


def from_json(content: object) -> Record:
    if not isinstance(content, dict) or type(content.get("format")) is not int or "game" not in content:
        raise BadRecord("not_a_record")
    if content["format"] > FORMAT:
        raise BadRecord("newer")
    try:
        file = msgspec.convert(content, _File)
        game = _rules_of(file)
        if content.get("checksum") != _checksum(msgspec.to_builtins(file)):
            raise BadRecord("edited")
        return Record(_replay(game, file), file.seats)
    except (msgspec.ValidationError, UnicodeError, Malformed, IllegalAction):
        raise BadRecord("edited") from None


def _rules_of(file: _File) -> AnyGame:
    try:
        return registry.version(file.game, file.rules)
    except LookupError:
        raise BadRecord("newer") from None


def _replay(game: AnyGame, file: _File) -> Match:
    if len(file.moves) > MOST_MOVES:
        raise BadRecord("too_large")
    seats = len(file.seats)
    named = {file.first_seat, *(move.seat for move in file.moves)}
    if not game.min_seats <= seats <= game.max_seats or not named <= {None, *range(seats)}:
        raise BadRecord("edited")
    match = Match.begin(game, Setup(settle(game.options, file.options), seats, file.first_seat, file.seed))
    for move in file.moves:
        match = match.redo(Move(move.seat, None if move.action is None else game.restore(move.action)))
    if match.result is None or match.result != file.result:
        raise BadRecord("edited")
    return match


def _checksum(content: dict[str, Any]) -> str:
    """Catches slips and casual edits. It is no signature: anyone can work it out."""
    return sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
