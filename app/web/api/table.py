"""The table as one caller may see it."""

import msgspec

from app.rooms.moment import Moment
from engine.values import Seat


def content(moment: Moment, key: str | None) -> bytes:
    """All but the timer, which changes by itself."""
    seat = moment.table.seat_with(key)
    if (json := moment.drawn.get(("json", seat))) is None:
        json = moment.drawn["json", seat] = msgspec.json.encode(_table(moment, seat))
    return json


def table_json(moment: Moment, key: str | None, now: int, **more: str) -> bytes:
    remaining = moment.table.remaining(now)
    rest = {"timer": None if remaining is None else {"remaining_ms": remaining}} | more
    return content(moment, key)[:-1] + b"," + msgspec.json.encode(rest)[1:]


def _table(moment: Moment, seat: Seat | None) -> dict[str, object]:
    table, match = moment.table, moment.table.match
    view = match.view(table.viewer(seat)) if match else None
    result = match.result if match else None
    return {
        "code": moment.code,
        "game": table.game.id,
        "options": table.options,
        "status": table.status,
        "paused": table.paused_at is not None,
        "seats": [{"name": member.name, "bot": member.level is not None} for member in table.seated],
        "you": seat,
        "step": table.step,
        "waiting_for": match.waiting_for if match else (),
        "legal": table.game.legal(view) if match and table.paused_at is None else (),
        "view": view,
        "result": result and {"scores": result.scores, "winners": result.winners},
    }
