from types import SimpleNamespace

import pytest

from tests.faults.audit import audit
from tests.faults.run import BREACHES, fault_run
from tests.faults.table import fingerprint
from tests.support.needs import need
from tests.support.party import Party
from tests.support.postgres import HOW_TO_INSTALL, programs
from tests.support.server import sql


@pytest.mark.parametrize(("sqlite", "faults"), [(True, 4), (False, 7)], ids=["sqlite", "postgres"])
def test_no_fault_loses_repeats_or_invents_a_move(sqlite, faults):
    need(sqlite or programs(), "Postgres", HOW_TO_INSTALL)
    figures = fault_run(sqlite=sqlite, tables=3, faults=faults, seed="short", pause=0.02, bots=False)
    assert {breach: figures[breach] for breach in BREACHES if figures[breach]} == {}
    assert figures["acknowledged"] > 100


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
    )
    rows = sql(
        server.settings.database_url, f"SELECT body FROM entries WHERE code = '{party.code}' ORDER BY seq"
    )
    log = [body for (body,) in rows]

    def breaches(bodies):
        return {breach for breach in BREACHES if audit(clients, bodies)[breach]}

    assert breaches(log) == {"unfinished"}
    assert breaches(log[:-1]) == {"unfinished", "lost", "shown_but_not_stored", "screens_disagree"}
