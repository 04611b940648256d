"""The moves worth a thought, and the positions to which each may lead when the turn is played out well."""

from msgspec.structs import replace

from engine.da_luigi.actions import AnyAction, Buy, SeatGuest, Welcome
from engine.da_luigi.bots.outline import Outline, seated
from engine.da_luigi.bots.position import Position, position_of
from engine.da_luigi.bots.shopping import after_step, good_endings, steps
from engine.da_luigi.cards import CARDS
from engine.da_luigi.legal import legal
from engine.da_luigi.state import sold
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import shares_of
from engine.values import Seat, with_item


def moves(view: View) -> list[AnyAction]:
    return list(legal(view)) if view.phase in ("turn", "welcome") else steps(view)


def after(view: View, action: AnyAction) -> list[Position]:
    """For any legal action, even one that `moves` leaves out."""
    now = position_of(view)
    match action:
        case Welcome():
            return [replace(now, shares=shares_of(now.turn, now.seats))]
        case SeatGuest(seat):
            return [_seating(view, now, seat)]
        case Buy(row, stall):
            now = replace(now, market=sold(now.market, row, stall))
    return [_with(now, now.turn, it) for it in good_endings(now.taste(now.turn), *after_step(view, action))]


def _seating(view: View, now: Position, seat: Seat) -> Position:
    assert view.arriving is not None and view.shares is not None
    outline = seated(now.outlines[seat], CARDS[view.arriving], now.full)
    return replace(_with(now, seat, outline), shares=with_item(view.shares, seat, view.shares[seat] - 1))


def _with(position: Position, seat: Seat, outline: Outline) -> Position:
    return replace(position, outlines=with_item(position.outlines, seat, outline))
