"""Holds the deadlines and the notifications of a table that plays over days against its stored log."""

from collections import Counter

from app.tables import deadlines
from app.tables.commands.slow import Remind
from app.tables.commands.system import BotPlay
from tests.faults.audit import audit_moves, replay


def audit_slow(clients, bodies):
    """Counts what was checked, and every breach."""
    log, states = replay(bodies)
    counts = Counter(audit_moves(clients, log, states[-1].game))
    turns, still_open, fallen, reminded = set(), _open_turns(states[-1]), set(), Counter()
    for before, entry in zip(states, log[1:], strict=False):
        command = entry.command
        turns |= _open_turns(before)
        if isinstance(command, Remind):
            reminded[before.turn] += 1
        elif isinstance(command, BotPlay) and command.overdue is not None:
            fallen.add((command.seat, before.turn))
            counts["deadline_fell_early"] += entry.at < command.overdue
            counts["turn_played_twice"] += command.seat not in before.match.waiting_for
    counts["deadlines_fallen"], counts["reminders"] = len(fallen), len(reminded)
    counts["deadline_never_fell"] = clients.has_deadline and not fallen
    counts["reminded_twice"] = sum(times > 1 for times in reminded.values())
    # A turn that its player took at once, in the visit for the turn before, may be over before it is told.
    counts.update(_notifications(clients.party.inboxes, turns | still_open, still_open, fallen))
    return counts


def _open_turns(table):
    return {(seat, table.turn) for seat in deadlines.awaited_people(table)}


def _notifications(inboxes, turns, still_open, fallen):
    told = Counter(
        (seat, message["turn"], message["kind"] == "reminder")
        for seat, inbox in enumerate(inboxes)
        for message in list(inbox.messages)
        if message["turn"] is not None
    )
    told_turns = {(seat, turn) for seat, turn, _ in told}
    return {
        "turns_notified": len(told_turns),
        # No breach: a server that dies as it posts cannot know if it was heard. A repeat replaces the first.
        "notifications_repeated": told.total() - len(told),
        "notification_lost": len((still_open | fallen) - told_turns),
        "of_those_lost_the_deadline_fell_first": len(fallen - told_turns),
        "notified_of_no_turn": len(told_turns - turns),
    }
