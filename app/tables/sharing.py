"""Several people on one device.

Each is a member like any other. The first has the device's key, and the others have keys derived from it,
so the device's cookie holds them all.
"""

from app.tables.members import MemberId
from app.tables.table import Table
from engine.match import Match
from engine.sharing import DeviceTurn, device_turn
from engine.values import Onlooker, Seat

HAND_OVER_WAIT = 8_000  # how long an hourglass waits for a device to be passed on


def device_of(key: str) -> str:
    return key.partition(".")[0]


def derived_key(key: str, member: MemberId) -> str:
    return f"{device_of(key)}.{member}"


def keys_on(table: Table, key: str | None) -> tuple[str, ...]:
    """All the keys of the device that has this one, also those whose seat has moved away."""
    if key is None:
        return ()
    device = device_of(key)
    return (device, *table.shared_devices.get(device, ()))


def members_on(table: Table, key: str | None) -> dict[MemberId, str]:
    """The people on the device that has this key, each with their own."""
    return {table.keys[own]: own for own in keys_on(table, key) if own in table.keys}


def main_key(table: Table, key: str | None) -> str | None:
    """Who speaks for a device when it matters to nobody which person it was: a host, else a player."""
    if key is None or device_of(key) not in table.shared_devices:
        return key
    here = members_on(table, key)
    by_rank = (*table.absent_hosts, table.host, *table.staying, *here)
    return next((here[member] for member in by_rank if member in here), device_of(key))


def shared_seats(table: Table, key: str | None) -> tuple[Seat, ...]:
    """The seats on the device that has this key, if there are several."""
    if key is None or device_of(key) not in table.shared_devices:
        return ()
    here = members_on(table, key)
    seats = tuple(seat for seat, member in enumerate(table.seated) if member.id in here and not member.left)
    return seats if len(seats) > 1 else ()


def turn_among(match: Match, seats: tuple[Seat, ...]) -> DeviceTurn | None:
    if match.result is not None:
        return None
    return device_turn(match.game.sharing, match.view(Onlooker.SPECTATOR), match.waiting_for, seats)


def awaits_hand_over(table: Table, match: Match) -> bool:
    """Some device must change hands before this step can be played."""
    sharers = (shared_seats(table, device) for device in table.shared_devices)
    turns = (turn_among(match, seats) for seats in sharers if seats)
    return any(turn and turn.hand_over for turn in turns)
