"""A table's log, read behind the servers' backs. Asking a server would load the room."""

import json

from tests.support.server import sql


def stored_log(url, code):
    return [body for (body,) in sql(url, f"SELECT body FROM entries WHERE code = '{code}' ORDER BY seq")]


def stored_commands(server, code):
    return [json.loads(body)["command"] for body in stored_log(server.settings.database_url, code)]


def times_stored(party, tag):
    return sum(command["do"] == tag for command in stored_commands(party.server, party.code))
