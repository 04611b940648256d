"""Whatever comes in from a page or a program: no 500, and no change on a refusal."""

import json
from typing import get_args

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from app.tables.lines import REACTIONS
from app.web.pages.requests import Request
from engine import registry
from tests.support.party import Party

QUICK = settings(
    max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

WORDS = [
    "tea",
    "wine",
    "medoc",
    "cidre",
    "easy",
    "laugh",
    "garcon",
    "hints",
    "turn_seconds",
    "naming",
    "full",
]
TEXT = st.sampled_from(WORDS) | st.text(st.characters(exclude_categories=()), max_size=30)
PLAIN = st.integers(-2, 6) | st.sampled_from([10, 60, 2**70, 0.5, True, False, None]) | TEXT
ANYTHING = PLAIN | st.lists(PLAIN, max_size=3) | st.dictionaries(TEXT, PLAIN, max_size=2)


def nearly(kinds, **own):
    """Messages with the right name and fields, and any values in them."""
    return st.one_of(
        st.fixed_dictionaries(
            {kind.__struct_config__.tag_field: st.just(kind.__struct_config__.tag)},
            optional={field: own.get(field, ANYTHING) for field in kind.__struct_fields__ if field != "step"},
        )
        for kind in kinds
    )


def actions_of(game):
    return nearly(get_args(registry.games()[game].sent))


def test_json_survives_any_move(server, game):
    party = Party(server, game).start()

    @settings(QUICK, max_examples=80)
    @given(
        actions_of(game) | ANYTHING,
        st.none() | st.integers(0, 99),
        TEXT,
        st.sampled_from([0, 1, None]),
        st.booleans(),
    )
    def send(action, instead, id, seat, by_socket):
        before = party.table
        if instead is not None and (legal := party.get(seat)["legal"]):  # so that the game moves on
            action = legal[instead % len(legal)]
        move = json.dumps({"id": id, "step": before.step, "action": action})
        if by_socket:
            answer = sockets[seat].ask(move)
        else:
            response = server.http.post(
                f"/api/tables/{party.code}/actions", content=move, headers=party.headers(seat)
            )
            assert response.status_code < 500
            answer = response.json()
        assert "error" not in answer or party.table is before

    with party.socket(0) as one, party.socket(1) as other, party.socket() as spectator:
        sockets = {0: one, 1: other, None: spectator}
        send()


def is_settled_by_its_answer(fields):
    """A heartbeat gets none, and a reaction may change the table a second later."""
    return fields["do"] != "ping" and fields.get("reaction") not in REACTIONS


def test_the_pages_door_survives_any_message(server, game):
    party = Party(server, game, 3).start()
    message = nearly(get_args(Request), actions=st.lists(actions_of(game), max_size=3))

    @QUICK
    @given(message.filter(is_settled_by_its_answer), st.integers(0, 2))
    def send(fields, who):
        before = party.table
        verdict, words = pages[who].ask(
            json.dumps({"id": str(len(pages[who].frames)), "step": before.step} | fields)
        )
        assert verdict != "refused" or (words and party.table is before)

    with party.page(0) as host, party.page(1) as guest, party.page() as stranger:
        pages = [host, guest, stranger]
        send()


def test_every_call_keeps_to_its_openapi_description(server):
    description = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    operations = [found.ok() for found in description.get_all_operations()]
    assert "/api/tables/{code}/actions" in {operation.path for operation in operations}
    for operation in operations:
        hammer(Party(server), operation)


def hammer(party, operation):
    room = party.server.site.rooms.loaded[party.code]
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]

    @settings(QUICK, max_examples=20)
    @given(st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode), st.integers(0, 3))
    def call(case, for_real):
        if for_real and "{code}" in operation.path:  # else nearly every call would end at "no such table"
            case.path_parameters, case.headers = {"code": party.code}, party.headers(0)
        before = room.table
        response = case.call()
        case.validate_response(response, checks=checks)
        assert response.status_code < 400 or room.table is before

    call()
