"""The fault run's checks can fail."""

from types import SimpleNamespace

from msgspec.structs import replace

from app.tables import entries
from tests.faults import leaks
from tests.faults.audit import audit, audit_moves, replay
from tests.faults.fault_run import BREACHES
from tests.faults.network import long_words
from tests.faults.slow_audit import audit_slow
from tests.faults.table import Table, fingerprint
from tests.support.party import Party
from tests.support.server import eventually
from tests.support.stored import stored_log, times_stored
from tests.support.tablet import Tablet


def test_the_audit_notices_a_log_that_lacks_what_was_acknowledged_and_shown(server):
    party, order = Party(server).start(), {"type": "order"}
    table = party.send(0, order, id="1").json()
    clients = SimpleNamespace(
        party=party,
        acknowledged={"1": (0, 1, order)},
        refused=set(),
        shown=[(0, [fingerprint(table)])],
        last={0: table},
        page_steps=set(),
        page_winner=None,
        greetings=set(),
        told_the_spectator_too_much=0,
    )
    log = stored_log(server.settings.database_url, party.code)

    def breaches(bodies):
        return {breach for breach in BREACHES if audit(clients, bodies)[breach]}

    assert breaches(log) == {"unfinished"}
    assert breaches(log[:-1]) == {"unfinished", "lost", "shown_but_not_stored", "screens_disagree"}


def test_the_audit_notices_a_turn_that_was_not_told_and_a_deadline_that_did_not_fall(server):
    party = Party(server, "da-luigi", settings={"pace": "days", "turn_seconds": 15}).start()
    party.inboxes = [SimpleNamespace(messages=[]), SimpleNamespace(messages=[])]
    clients = SimpleNamespace(party=party, acknowledged={}, refused=set(), has_deadline=True)

    def breaches():
        counts = audit_slow(clients, stored_log(server.settings.database_url, party.code))
        return {breach: counts[breach] for breach in BREACHES if counts[breach]}

    assert breaches() == {"notification_lost": 1, "deadline_never_fell": 1}
    server.clock.advance(15)
    eventually(lambda: party.get()["waiting_for"] == [1])
    assert breaches() == {"notification_lost": 2}
    for inbox in party.inboxes:
        inbox.messages.append({"kind": "turn", "turn": 1})
    assert breaches() == {"notification_lost": 1, "notified_of_no_turn": 1}


def test_the_audit_notices_a_bid_shown_before_the_device_was_passed_on(server):
    party = Tablet(server, "millesime", people=2).party.start()
    step, clients = party.get()["step"], Table(party, "", [], None, 0)
    party.tokens.pop()
    log = stored_log(server.settings.database_url, party.code)
    for asked in (True, False):
        clients.greetings = {(step, asked)}
        assert audit(clients, log)["hand_over_skipped"] == (not asked)


def test_the_audit_notices_a_seed_or_a_token_in_what_was_sent(server):
    party = Party(server, "da-luigi").start()
    secrets = leaks.secrets_of(party, replay(stored_log(server.settings.database_url, party.code))[0])
    seed = party.table.match.setup.seed
    assert leaks.found_in(long_words(str(party.get(0))), secrets) == 0
    assert leaks.found_in(long_words(f'<a id="deal-{seed}" href="/{party.tokens[1]}">'), secrets) == 2


def test_the_audit_notices_a_move_that_was_stored_twice_or_though_it_was_refused(server):
    party = Party(server).start()
    party.send(0, {"type": "order"}, id="1").raise_for_status()
    log, states = replay(stored_log(server.settings.database_url, party.code))
    clients = SimpleNamespace(acknowledged={}, refused={"1"})
    counts = audit_moves(clients, [*log, log[-1]], states[-1].game)
    assert (counts["applied_twice"], counts["refused_but_stored"]) == (1, 1)


def test_the_audit_notices_a_deadline_that_fell_early_and_a_second_reminder(slow, server):
    party = slow("da-luigi", 2, turn_seconds=16).start()
    party.inboxes = []
    clients = SimpleNamespace(party=party, acknowledged={}, refused=set(), has_deadline=True)
    for seconds, tag in ((12, "remind"), (4, "bot_play")):
        server.clock.advance(seconds)
        eventually(lambda tag=tag: times_stored(party, tag))
    log = stored_log(server.settings.database_url, party.code)
    at = next(number for number, body in enumerate(log) if '"remind"' in body)
    reminder, move = log[at], entries.decode(log[at + 1])

    def breaches(*ending):
        counts = audit_slow(clients, [*log[:at], *ending])
        return counts["deadline_fell_early"], counts["reminded_twice"]

    assert breaches(reminder, entries.encode(move)) == (0, 0)
    assert breaches(reminder, reminder, entries.encode(replace(move, at=move.at - 1))) == (1, 1)
