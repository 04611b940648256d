"""The moves worth a thought, each with the position to which it leads when the turn is played out well."""

from msgspec.structs import replace

from engine.da_luigi.actions import AnyAction, Buy, SeatGuest, Welcome
from engine.da_luigi.bots.outline import Outline, seated
from engine.da_luigi.bots.position import Position, position_of
from engine.da_luigi.bots.shopping import purchases, step_ending, step_endings
from engine.da_luigi.cards import CARDS
from engine.da_luigi.state import sold
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import shares_of, with_room
from engine.review import lead
from engine.values import Seat, with_item


def moves(view: View) -> dict[AnyAction, Position]:
    """The best-looking first."""
    found = _moves(view, position_of(view))
    return dict(sorted(found.items(), key=lambda move: -glance(move[1])))


def after(view: View, action: AnyAction) -> Position:
    """For any legal action, even one that `moves` leaves out."""
    now = position_of(view)
    if isinstance(action, Buy | Welcome | SeatGuest):
        return _moves(view, now)[action]
    return _with(now, now.turn, step_ending(now.taste(now.turn), view, action)[1])


def glance(position: Position) -> float:
    """The lead of the player on turn, without looking ahead."""
    return lead(position.worths(), position.turn)


def _moves(view: View, now: Position) -> dict[AnyAction, Position]:
    turn, taste = now.turn, now.taste(now.turn)
    if view.phase == "welcome":
        return {SeatGuest(seat): _seating(view, now, seat) for seat in with_room(view.shares)}
    if view.phase != "turn":
        return {step: _with(now, turn, outline) for step, (_, outline) in step_endings(taste, view).items()}
    found: dict[AnyAction, Position] = {
        buy: replace(_with(now, turn, outline), market=sold(now.market, buy.row, buy.stall))
        for buy, (_, outline) in purchases(taste, now.outlines[turn], now.market, now.full).items()
    }
    if now.pile:
        found[Welcome()] = replace(now, shares=shares_of(turn, now.seats))
    return found


def _seating(view: View, now: Position, seat: Seat) -> Position:
    assert view.arriving is not None and view.shares is not None
    outline = seated(now.outlines[seat], CARDS[view.arriving], now.full)
    return replace(_with(now, seat, outline), shares=with_item(view.shares, seat, view.shares[seat] - 1))


def _with(position: Position, seat: Seat, outline: Outline) -> Position:
    return replace(position, outlines=with_item(position.outlines, seat, outline))
