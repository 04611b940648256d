"""Who sits where. Seats count from 0, and wrap round the table."""

from engine.values import Seat


def left_of(seat: Seat, seats: int) -> Seat:
    """The next seat up, to which play passes."""
    return (seat + 1) % seats


def right_of(seat: Seat, seats: int) -> Seat:
    return (seat - 1) % seats


def round_from(first: Seat, seats: int) -> tuple[Seat, ...]:
    return (*range(first, seats), *range(first))


def others(seat: Seat, seats: int) -> tuple[Seat, ...]:
    return (*range(seat), *range(seat + 1, seats))


def seats_after(order: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return order[order.index(seat) + 1 :]
