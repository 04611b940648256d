"""How a game moves a table on: the step, the timer, the tally. Part of the fold."""

from msgspec.structs import replace

from app.tables import sharing
from app.tables.table import Table, Timer
from engine.match import Match
from engine.record import Record, Signature
from engine.values import Action, Seat, with_item


def match_of(table: Table) -> Match:
    assert table.match is not None, "validated before it is applied"
    return table.match


def begin(table: Table, match: Match, bot_seed: str, at: int) -> Table:
    seats = match.setup.seats
    return replace(
        table,
        match=match,
        bot_seed=bot_seed,
        step=table.step + 1,
        timer=timer_for(table, match, at),
        played=(0,) * seats,
        seen=(0,) * seats,
        premoves=(None,) * seats,
    )


def clear(table: Table) -> Table:
    """Back to the lobby, without those who have left."""
    for member in table.seated:
        table = table.with_member(member.id, stand_in=False) if member.stand_in else table
    return replace(
        table,
        seats=table.staying,
        first=table.first if table.first in table.staying else None,
        ready=frozenset(),
        match=None,
        step=table.step if table.match is None else table.step + 1,
        timer=None,
        paused_at=None,
        premoves=(),
        solo=False,
        practice=False,
        before_moves=(),
        take_backs=0,
    )


def play(table: Table, seat: Seat, actions: tuple[Action, ...], at: int) -> Table:
    after = match_of(table).play_draft(seat, actions)
    table = replace(
        table,
        played=with_item(table.played, seat, table.played[seat] + 1),
        seen=with_item(table.seen, seat, len(after.events)),
    )
    return play_premoves(_advance(table, after, at), at)


def jump(table: Table, match: Match, at: int) -> Table:
    """Go on from another position of the same game, which makes it practice. Counters only ever rise."""
    seats = match.setup.seats
    return replace(
        table,
        match=match,
        practice=True,
        step=table.step + 1 + max(match.step - match_of(table).step, 0),
        events=table.events + max(len(match.events) - len(match_of(table).events), 0),
        timer=timer_for(table, match, at),
        seen=(len(match.events),) * seats,
        premoves=(None,) * seats,
    )


def time_up(table: Table, at: int) -> Table:
    return play_premoves(_advance(table, match_of(table).time_up(), at), at)


def play_premoves(table: Table, at: int) -> Table:
    """Play the premove of a seat whose go has come, and forget what can no longer be played."""
    match = match_of(table)
    for seat, action in enumerate(table.premoves):
        if action is None or match.game.in_advance(view := match.view(seat)) == action:
            continue
        table = replace(table, premoves=with_item(table.premoves, seat, None))
        if seat in match.waiting_for and action in match.game.legal(view):
            return play(table, seat, (action,), at)
    return table


def timer_for(table: Table, match: Match, at: int) -> Timer | None:
    if (seconds := match.timer) is not None:
        wait = (
            sharing.HAND_OVER_WAIT if table.shared_devices and sharing.awaits_hand_over(table, match) else 0
        )
        return Timer("hourglass", seconds * 1000, at + wait + seconds * 1000)
    if table.settings.turn_seconds and match.result is None:
        return Timer("turn", table.settings.turn_seconds * 1000, at + table.settings.turn_seconds * 1000)
    return None


def _advance(table: Table, after: Match, at: int) -> Table:
    before = match_of(table)
    table = replace(
        table,
        match=after,
        step=table.step + after.step - before.step,
        timer=table.timer if after.step == before.step else timer_for(table, after, at),
        events=table.events + len(after.events) - len(before.events),
    )
    if after.result is None:
        return table
    table = replace(table, before_moves=())
    for seat in () if table.practice else after.result.winners:
        table = table.with_member(table.seats[seat], wins=table.seated[seat].wins + 1)
    signatures = tuple(Signature(member.name, member.level is not None) for member in table.seated)
    return replace(table, records=(*table.records, Record(after, signatures)))
