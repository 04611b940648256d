"""Writes what this code stores: `python -m tests.upgrades.write_release [NAME]`.

Without a name it renews `next/`. As a release is made, its name puts the files into
`tests/released/` for good.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from typing import get_args

from app.tables import entries
from tests.released import FOLDER
from tests.support import dumps
from tests.support.devices import Device
from tests.support.postgres import Postgres
from tests.support.push_service import PushService
from tests.support.server import Server, eventually, sql
from tests.upgrades.scenes import SCENES

NEXT = Path(__file__).parent / "next"

# These are sent, and stored as other commands.
_NEVER_STORED = {"claim_seat", "answer_claim", "react", "choose_built_in_set", "choose_preset"}
_SUMMARIES_BEHIND = """
    SELECT code FROM entries GROUP BY code
    HAVING max(seq) > coalesce((SELECT seq FROM summaries WHERE summaries.code = entries.code), 0)
"""


def write(folder, url, postgres):
    """Gives what the server answered at the end, for `test_stored.py` to ask again."""
    with PushService() as service, Server(url, push_origins=service.origin) as server:
        parties = [party for scene in SCENES for party in scene(server, service)]
        records = _records(server, parties)
        imported = server.http.post("/r", files={"file": records["da-luigi"]}).headers["location"]
        reviewed = next(f"/api/tables/{it.code}/analysis" for it in parties if _has_own_menu(it))
        eventually(lambda: time.sleep(0.5) or server.http.get(reviewed).status_code == 200, 120)
        browser = Device(server)
        own_table = browser.open_table("Inès")
        seen = {
            "recovery_link": browser.new_recovery_link(),
            "browser": {"cookies": browser.cookies, "table": own_table},
            "review": {"path": reviewed, "json": server.http.get(reviewed).json()},
            "replay": imported,
            "answers": _once_steady(lambda: _answers(server, parties)),
            "now": server.clock.now(),
        }
        eventually(lambda: not sql(url, _SUMMARIES_BEHIND))
    _check_complete(url)
    dumps.dump(url, folder / "database", postgres)
    for game, record in records.items():
        (folder / f"{game}.record.json").write_bytes(record)
    return seen


def _has_own_menu(party):
    return party.table.game.id == "garcon" and party.table.cards and party.table.history.count


def _records(server, parties):
    """Of the first finished game of each kind."""
    finished = [party for party in reversed(parties) if party.table.history.count]
    return {it.table.game.id: server.http.get(f"/api/tables/{it.code}/record").content for it in finished}


def _answers(server, parties):
    calls = [("/api/push", None)]
    calls += (
        (f"/api/sets/{id}", None) for (id,) in sql(server.settings.database_url, "SELECT id FROM card_sets")
    )
    for party in parties:
        calls += ((f"/api/tables/{party.code}", token) for token in (None, *party.tokens))
    answers = []
    for path, token in calls:
        answer = server.http.get(path, headers={"authorization": f"Bearer {token}"} if token else {})
        body = {key: value for key, value in answer.json().items() if key not in ("url", "error")}
        answers.append({"path": path, "token": token, "status": answer.status_code, "json": body})
    return answers


def _once_steady(ask):
    """Asking is a sign of life, at which a table may do something by itself."""
    before, now = None, ask()
    while now != before:
        time.sleep(1)
        before, now = now, ask()
    return now


def _check_complete(url):
    tags = {kind.__struct_config__.tag for kind in get_args(entries.Storable)}
    stored = {entries.decode(body).command.tag for (body,) in sql(url, "SELECT body FROM entries")}
    assert not (missing := tags - stored - _NEVER_STORED), f"no scene stores {sorted(missing)}"
    for table in ("people", "push_subscriptions", "card_sets", "summaries", "checkpoints", "reviews"):
        assert sql(url, f"SELECT 1 FROM {table}"), f"no scene fills {table}"


if __name__ == "__main__":
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("name", nargs="?", help="of the release; its files go into a folder of that name")
    name = flags.parse_args().name
    folder = FOLDER / name if name else NEXT
    folder.mkdir(exist_ok=not name)
    with Postgres() as postgres, tempfile.TemporaryDirectory() as scratch:
        urls = (f"sqlite:///{scratch}/tablee.sqlite3", postgres.new_database())
        seen = {dumps.kind_of(url): write(folder, url, postgres) for url in urls}
    (folder / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", "utf-8")
