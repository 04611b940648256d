from types import SimpleNamespace

import pytest

from tests.faults import leaks
from tests.faults.audit import audit, replay
from tests.faults.fault_run import BREACHES, fault_run, stored_log
from tests.faults.network import long_words
from tests.faults.slow_audit import audit_slow
from tests.faults.table import Table, fingerprint
from tests.support.needs import need
from tests.support.party import Party
from tests.support.postgres import HOW_TO_INSTALL, programs
from tests.support.server import eventually
from tests.support.tablet import Tablet


@pytest.mark.parametrize(("sqlite", "faults"), [(True, 4), (False, 8)], ids=["sqlite", "postgres"])
def test_no_fault_loses_repeats_or_invents_a_move_or_a_notification(sqlite, faults):
    need(sqlite or programs(), "Postgres", HOW_TO_INSTALL)
    figures = fault_run(
        sqlite=sqlite,
        tables=3,
        shared_tables=1,
        slow_tables=2,
        faults=faults,
        rest_every=3 if sqlite else 0,  # a quiet phase takes 20 s
        seed="short",
        pause=0.02,
        bots=False,
    )
    assert {breach: figures[breach] for breach in BREACHES if figures[breach]} == {}
    assert figures["acknowledged"] > 100
    assert figures["turns_notified"] > 2
    assert figures["sets_brought"] > 0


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
