"""A short fault run on each kind of database."""

import pytest

from tests.faults.fault_run import BREACHES, fault_run
from tests.support.needs import need
from tests.support.postgres import HOW_TO_INSTALL, programs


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
    assert figures["faults"] == faults
