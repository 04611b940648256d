"""Several people playing on one device, which all of them can see."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engine.values import Seat, Value

V = TypeVar("V")


def _nobody(*_: object) -> tuple[Seat, ...]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Sharing(Generic[V]):
    """How a game is played on a shared device. Its functions get a spectator's view, so they cannot leak."""

    # The view on which this seat acts while the others look on.
    as_seat: Callable[[V, Seat], V]
    # Of these seats, those that need their own view now, and may see it together.
    private_for: Callable[[V, tuple[Seat, ...]], tuple[Seat, ...]] = _nobody
    # In place of the usual defaults.
    options: Mapping[str, str | int] = field(default_factory=dict)


class DeviceTurn(Value, frozen=True):
    """Who is to use a shared device."""

    seat: Seat
    private: bool = False  # they get their own view, secrets and all
    hand_over: bool = False  # and first the device must be passed to them


def device_turn(
    sharing: Sharing[Any] | None, public_view: Any, waiting_for: tuple[Seat, ...], seats: tuple[Seat, ...]
) -> DeviceTurn | None:
    """For a device with these seats. If a game does not say what is secret, every turn is private."""
    awaited = tuple(seat for seat in seats if seat in waiting_for)
    if private := sharing.private_for(public_view, seats) if sharing else awaited[:1]:
        return DeviceTurn(private[0], private=True, hand_over=len(private) < len(seats))
    return DeviceTurn(awaited[0]) if awaited else None
