"""On a shared device, bills stay face down, and only a holder who listens needs to see the tray."""

from msgspec.structs import replace

from engine.garcon.view import View
from engine.sharing import Sharing
from engine.values import Seat


def _listening(view: View, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if view.recital is None or view.options.naming != "spoken":
        return ()
    return tuple(seat for seat in seats if seat in view.recital.holders)


SHARING: Sharing[View] = Sharing(
    as_seat=lambda view, seat: replace(view, you=seat), private_for=_listening, options={"naming": "spoken"}
)
