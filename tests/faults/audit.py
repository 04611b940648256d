"""Holds what a table's clients were told against a replay of its stored log."""

from collections import Counter, defaultdict

import msgspec

from app.rooms.codes import key_of
from app.rooms.snapshot import RoomSnapshot
from app.tables import entries
from app.tables.commands.playing import Play
from app.tables.sharing import turn_among
from app.web.api.table import content
from app.web.render.renderer import TableRenderer
from app.web.render.table_info import ViewerRole, Visit
from app.web.render.templates import Templates
from app.web.render.viewpoint import Viewpoint
from tests.faults.shared_table import SEATS
from tests.faults.table import WINNER, fingerprint

_ENGLISH = Templates()["en"]


def replay(bodies):
    """The entries, and the table after each."""
    log = [entries.decode(body) for body in bodies]
    states = [entries.first_table(log[0])]
    for entry in log[1:]:
        states.append(entries.fold(states[-1], entry))
    return log, states


def audit(clients, bodies):
    """Counts what was checked, and every breach."""
    log, states = replay(bodies)
    counts = Counter(
        entries=len(log), games=states[-1].history.count, unfinished=states[-1].status != "finished"
    )
    counts.update(Counter(type(entry.command).__name__ for entry in log))
    counts.update(audit_moves(clients, log, states[-1].game))
    counts.update(_screens(clients, states))
    counts.update(_hand_overs(clients.greetings, states))
    counts["spectator_told_too_much"] = clients.told_the_spectator_too_much
    return counts


def _hand_overs(greetings, states):
    """A shared device that connects in the middle of a private step must first ask who holds it."""
    turns = ((state.step, turn_among(state.match, SEATS)) for state in states if greetings and state.match)
    private = {step for step, turn in turns if turn and turn.hand_over}
    asked = [asks for step, asks in greetings if step in private]
    return {"hand_overs_after_a_reconnect": len(asked), "hand_over_skipped": asked.count(False)}


def audit_moves(clients, log, game):
    stored = defaultdict(list)
    for entry in log:
        if isinstance(entry.command, Play):
            stored[entry.id].append((entry.by, entry.command.step, game.restore(*entry.command.actions)))
    sent = {id: (seat, step, game.parse(action)) for id, (seat, step, action) in clients.acknowledged.items()}
    return {
        "acknowledged": len(sent),
        "lost": sum(move not in stored.get(id, ()) for id, move in sent.items()),
        "applied_twice": sum(len(moves) > 1 for moves in stored.values()),
        "refused_but_stored": len(clients.refused & stored.keys()),
    }


def _screens(clients, states):
    code = clients.party.code
    snapshots = [RoomSnapshot(code, state, frozenset(), 0, False, False, False, {}) for state in states]
    keys = [key_of(code, token) for token in clients.party.tokens]
    true = [
        [fingerprint(msgspec.json.decode(content(snapshot, key))) for snapshot in snapshots] for key in keys
    ]
    counts = Counter()
    for seat, shown in clients.shown:
        position = 0
        for seen in shown:
            counts["shown"] += 1
            try:
                position = true[seat].index(seen, position)
            except ValueError:
                counts["shown_out_of_order" if seen in true[seat] else "shown_but_not_stored"] += 1
    counts["shown_but_not_stored"] += len(clients.page_steps - {state.step for state in states})

    board = TableRenderer(snapshots[-1], _ENGLISH).page(ViewerRole(Visit("en", "", "t", False)), Viewpoint())[
        "board"
    ]
    winner = WINNER.search(board)
    counts["screens_disagree"] += clients.page_winner != (winner and winner[0])
    counts["screens_disagree"] += sum(
        fingerprint(table) != true[seat][-1] for seat, table in clients.last.items()
    )
    return counts
