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
    seats, history = match.setup.seats, table.history.with_beginning(at)
    if history.evening != table.history.evening:
        table = replace(table, members=tuple(replace(member, wins=0) for member in table.members))
    return replace(
        table,
        match=match,
        record=None,
        history=history,
        bot_seed=bot_seed,
        step=table.step + 1,
        turn=table.step + 1,
        timer=timer_for(table, match, at),
        played=(0,) * seats,
        seen=(0,) * seats,
        attended=(table.step + 1,) * seats,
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
        advice=None,
        guide=None,
        notes_read=0,
        missed={},
        plans={},
        plan_changes={},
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
    step = table.step + 1 + max(match.step - match_of(table).step, 0)
    return replace(
        table,
        match=match,
        practice=True,
        step=step,
        turn=step,
        events=table.events + max(len(match.events) - len(match_of(table).events), 0),
        timer=timer_for(table, match, at),
        seen=(len(match.events),) * seats,
        attended=(step,) * seats,
        premoves=(None,) * seats,
        plans={},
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
    return follow_plans(table, at)


def follow_plans(table: Table, at: int) -> Table:
    """Over days: make a move that was chosen in advance, or else drop the choices that no longer fit."""
    match, planning = match_of(table), table.game.planning
    if planning is None or not table.over_days or table.paused_at is not None or match.result is not None:
        return table
    for seat in match.waiting_for:
        if action := planning.move(match.view(seat), table.plan_of(seat)):
            # Its owner is not there, so they have seen no more than before.
            table = replace(table, played=with_item(table.played, seat, table.played[seat] + 1))
            return play_premoves(_advance(table, match.play(seat, action), at), at)
    plans = {seat: planning.fitted(match.view(seat), plan) for seat, plan in table.plans.items()}
    return replace(table, plans=plans)


def timer_for(table: Table, match: Match, at: int) -> Timer | None:
    if table.guided:
        return None
    if (seconds := match.timer) is not None:
        wait = (
            sharing.HAND_OVER_WAIT if table.shared_devices and sharing.awaits_hand_over(table, match) else 0
        )
        return Timer("hourglass", seconds * 1000, at + wait + seconds * 1000)
    if table.settings.turn_seconds and match.result is None:
        return Timer("turn", table.settings.turn_seconds * 1000, at + table.settings.turn_seconds * 1000)
    return None


def _same_turn(before: Match, after: Match) -> bool:
    """A turn is a step that several answer at once, or all the steps that one seat takes in a row."""
    if after.step == before.step:
        return True
    shared_step = before.game.shared_step
    alone = shared_step(before.state) is None and shared_step(after.state) is None
    return alone and before.waiting_for == after.waiting_for


def _advance(table: Table, after: Match, at: int) -> Table:
    before = match_of(table)
    step, same_turn = table.step + after.step - before.step, _same_turn(before, after)
    # A live timer starts again with each step. A deadline covers the whole turn.
    keeps_timer = same_turn if table.over_days else after.step == before.step
    table = replace(
        table,
        match=after,
        step=step,
        turn=table.turn if same_turn else step,
        timer=table.timer if keeps_timer else timer_for(table, after, at),
        events=table.events + len(after.events) - len(before.events),
    )
    if after.result is None:
        return table
    table = replace(table, before_moves=())
    history = table.history.with_game(table.game.id)
    if not table.practice:
        history = history.with_result(table.game.id, table.seats, after.result)
        for seat in after.result.winners:
            table = table.with_member(table.seats[seat], wins=table.seated[seat].wins + 1)
    signatures = tuple(Signature(member.name, member.level is not None) for member in table.seated)
    return replace(table, record=Record(after, signatures), history=history)
