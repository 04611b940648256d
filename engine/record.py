"""A finished game as a file that replays."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine import registry
from engine.card_sets import CardSet
from engine.errors import IllegalAction, Malformed
from engine.game import AnyGame
from engine.match import Match, Move, Setup
from engine.options import settle
from engine.timeline import Timeline, Work, at_once, replaying
from engine.values import Result, Seat, Value

FORMAT = 1
MOST_MOVES = 50_000  # as many as the log of a table has entries
_MOVES_AT_A_TIME = 100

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


class Replayed(Value, frozen=True):
    record: Record
    timeline: Timeline


class _Move(Value, frozen=True):
    seat: Seat | None
    action: dict[str, Any] | None


class _File(Value, frozen=True, omit_defaults=True):
    format: int
    game: str
    rules: int
    options: dict[str, str | int]
    seats: tuple[Signature, ...]
    first_seat: Seat | None
    seed: Annotated[str, Meta(pattern=r"^[ -~]{1,64}$", max_length=64)]
    moves: tuple[_Move, ...]
    result: Result | None
    set: CardSet | None = None


def to_json(record: Record) -> dict[str, Any]:
    return at_once(writing(record))


def writing(record: Record) -> Work[dict[str, Any]]:
    """As `to_json`, for a caller that has other things to do meanwhile."""
    match, setup = record.match, record.match.setup
    file = _File(
        FORMAT, match.game.id, match.game.rules, setup.options, record.seats,
        setup.first_seat, setup.seed, (), match.result, setup.cards,
    )  # fmt: skip
    content: dict[str, Any] = msgspec.to_builtins(file) | {"moves": msgspec.to_builtins(match.moves)}
    return content | {"checksum": (yield from _checksum(content))}


def read(data: bytes) -> Record:
    """Open a file however an editor saved it: with a BOM, as UTF-16, with other line ends or indentation."""
    return at_once(reading(data)).record


def from_json(content: object) -> Record:
    return at_once(checking(content)).record


def reading(data: bytes) -> Work[Replayed]:
    """As `read`, for a caller that has other things to do meanwhile."""
    try:
        content = json.loads(data)
        yield
        return (yield from checking(content))
    except (ValueError, RecursionError):
        text = data.decode(json.detect_encoding(data), "ignore").strip()
        if not (text.startswith("{") and '"format"' in text):
            raise BadRecord("not_a_record") from None
        raise BadRecord("cut" if text.count("{") > text.count("}") else "edited") from None


def checking(content: object) -> Work[Replayed]:
    """As `from_json`, for a caller that has other things to do meanwhile."""
    if not isinstance(content, dict) or type(content.get("format")) is not int or "game" not in content:
        raise BadRecord("not_a_record")
    if content["format"] > FORMAT:
        raise BadRecord("newer")
    try:
        file = msgspec.convert(content, _File)
        game = _rules_of(file)
        yield
        if content.get("checksum") != (yield from _checksum(msgspec.to_builtins(file))):
            raise BadRecord("edited")
        timeline = yield from _replay(game, file)
        return Replayed(Record(timeline.match, file.seats), timeline)
    except (msgspec.ValidationError, UnicodeError, Malformed, IllegalAction):
        raise BadRecord("edited") from None


def _rules_of(file: _File) -> AnyGame:
    try:
        return registry.version(file.game, file.rules)
    except LookupError:
        raise BadRecord("newer") from None


def _replay(game: AnyGame, file: _File) -> Work[Timeline]:
    if len(file.moves) > MOST_MOVES:
        raise BadRecord("too_large")
    seats = len(file.seats)
    named = {file.first_seat, *(move.seat for move in file.moves)}
    if not game.min_seats <= seats <= game.max_seats or not named <= {None, *range(seats)}:
        raise BadRecord("edited")
    setup = Setup(settle(game.options, file.options), seats, file.first_seat, file.seed, file.set)
    if file.set and not _may_be_played(game, file.set, setup):
        raise BadRecord("edited")
    timeline = yield from replaying(game, setup, (_restored(game, move) for move in file.moves))
    if timeline.match.result is None or timeline.match.result != file.result:
        raise BadRecord("edited")
    return timeline


def _may_be_played(game: AnyGame, cards: CardSet, setup: Setup) -> bool:
    sets = game.card_sets
    return sets is not None and sets.is_sound(cards) and sets.suffices(cards, setup.options, setup.seats)


def _restored(game: AnyGame, move: _Move) -> Move:
    action = None if move.action is None else game.restore(move.action)
    return Move() if move.seat is None or action is None else Move(move.seat, action)


def _checksum(content: dict[str, Any]) -> Work[str]:
    """The SHA-256 of the content as compact, sorted JSON, worked out a few moves at a time.

    It catches slips and casual edits. It is no signature: anyone can work it out.
    """
    moves, parts = content["moves"], []
    for start in range(0, len(moves), _MOVES_AT_A_TIME):
        yield
        parts.append(_compact(moves[start : start + _MOVES_AT_A_TIME])[1:-1])
    text = _compact(content | {"moves": []}).replace('"moves":[]', f'"moves":[{",".join(parts)}]', 1)
    return sha256(text.encode()).hexdigest()


def _compact(content: object) -> str:
    return json.dumps(content, sort_keys=True, separators=(",", ":"))
