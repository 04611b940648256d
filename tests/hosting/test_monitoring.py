"""What an operator is shown, and what they are not."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.hosting.commands import sql
from tests.support.party import Party
from tests.support.process import ServerProcess
from tests.support.server import eventually
from tests.support.sockets import JsonSocket, PageSocket


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('monitored')}/tablee.sqlite3"


@pytest.fixture(scope="module")
def monitored(database):
    with ServerProcess(database, "--metrics") as server:
        yield server


def figures(server):
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
        if sample.name.startswith("tablee_")
    }


def test_metrics_count_rooms_sockets_and_entries(monitored):
    before = figures(monitored)
    party = Party(monitored, players=3).start()
    with JsonSocket(monitored, party.code), PageSocket(monitored, f"/t/{party.code}"):
        party.act(0, "order")
        after = figures(monitored)
    assert {name: value - before.get(name, 0) for name, value in after.items()} == {
        "tablee_rooms": 1,
        "tablee_sockets": 2,
        "tablee_database_up": 0,
        "tablee_entries_total join": 2,
        "tablee_entries_total start": 1,
        "tablee_entries_total play": 1,
    }
    assert after["tablee_database_up"] == 1
    eventually(lambda: figures(monitored)["tablee_sockets"] == 0)


def test_a_failed_write_is_reported_and_no_token_seed_or_code_reaches_the_log(monitored, database):
    party = Party(monitored)
    with JsonSocket(monitored, party.code, party.tokens[0]) as socket:
        assert "error" in socket.ask(json.dumps({"token": party.tokens[0]}))
    with PageSocket(monitored, f"/t/{party.code}", party.tokens[1]) as page:
        assert page.ask(party.tokens[1])[0] == "refused"

    # The write that fails is the one that holds the seeds.
    sql(database, "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN DELETE FROM nowhere; END")
    assert party.post("start").status_code == 503
    assert monitored.http.get("/healthz").status_code == 503
    assert figures(monitored)["tablee_database_up"] == 0
    sql(database, "DROP TRIGGER broken")
    eventually(lambda: "play resumes" in monitored.output)
    assert monitored.http.get("/healthz").status_code == 200

    [stored] = sql(database, f"SELECT body FROM entries WHERE code = '{party.code}' AND seq = 3")
    start = json.loads(stored)["command"]
    assert "The database takes no writes" in monitored.output
    for secret in (start["seed"], start["whim"], party.code, *party.tokens):
        assert secret not in monitored.output
    assert not [
        body for body in sql(database, "SELECT body FROM entries") for token in party.tokens if token in body
    ]
