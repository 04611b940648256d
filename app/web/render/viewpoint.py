"""From whose seat a page shows the board. On a shared device that follows the game."""

from app.tables.sharing import turn_among
from app.tables.table import Table
from engine.values import Seat, Value


class Viewpoint(Value, frozen=True):
    seat: Seat | None = None  # None is a spectator's
    in_company: bool = False  # others look on, so the seat's secrets are left out
    shared: tuple[Seat, ...] = ()  # the seats on this device, if there are several and a game runs
    pass_to: Seat | None = None  # who must take the device before they are shown anything


def viewpoint_of(table: Table, seat: Seat | None, shared: tuple[Seat, ...], holder: Seat | None) -> Viewpoint:
    """`holder` has taken the device in this step."""
    if seat is None or not shared:
        return Viewpoint(seat)
    if table.match is None or table.match.result is not None:
        return Viewpoint()
    turn = turn_among(table.match, shared)
    if turn is None:
        return Viewpoint(shared=shared)
    if turn.hand_over and turn.seat != holder:
        return Viewpoint(shared=shared, pass_to=turn.seat)
    return Viewpoint(turn.seat, in_company=not turn.private, shared=shared)
