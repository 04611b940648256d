"""The table as one caller may see it."""

import msgspec

from app.rooms.snapshot import RoomSnapshot
from app.sets.library import id_at
from engine.values import Seat


def content(snapshot: RoomSnapshot, key: str | None) -> bytes:
    """All but the timer, which changes by itself."""
    seat = snapshot.table.seat_with(key)
    if (json := snapshot.cache.get(("json", seat))) is None:
        json = snapshot.cache["json", seat] = msgspec.json.encode(_table(snapshot, seat))
    return json


def table_json(snapshot: RoomSnapshot, key: str | None, now: int, **more: str) -> bytes:
    remaining = snapshot.table.remaining(now)
    rest = {"timer": None if remaining is None else {"remaining_ms": remaining}} | more
    return content(snapshot, key)[:-1] + b"," + msgspec.json.encode(rest)[1:]


def _table(snapshot: RoomSnapshot, seat: Seat | None) -> dict[str, object]:
    table, match = snapshot.table, snapshot.table.match
    view = match.view(table.viewer(seat)) if match else None
    result = match.result if match else None
    plan = table.plan_of(seat)
    return {
        "code": snapshot.code,
        "game": table.game.id,
        "options": table.options,
        "set": id_at(table),
        "settings": {
            "pace": table.settings.pace,
            "turn_seconds": table.settings.turn_seconds,
            "bot_pace": table.bot_pace,
        },
        "status": table.status,
        "paused": table.paused_at is not None,
        "practice": table.practice,
        "seats": [{"name": member.name, "bot": member.level is not None} for member in table.seated],
        "you": seat,
        "step": table.step,
        "waiting_for": match.waiting_for if match else (),
        "legal": table.game.legal(view) if match and table.paused_at is None else (),
        "view": view,
        "result": result and {"scores": result.scores, "winners": result.winners},
    } | ({} if plan is None else {"plan": plan})
