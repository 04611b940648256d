"""The JSON interface keeps the names and meanings that docs/api.md promises."""

import json

import pytest

from tests.support.party import Party, refusal
from tests.support.short_games import SHORT, SHORT_SEED
from tests.support.sockets import JsonSocket

ORDER = {"type": "order"}


def test_the_games_are_listed_with_their_options_and_components(server):
    games = {game["id"]: game for game in server.http.get("/api/games").json()}
    assert {id: (game["min_seats"], game["max_seats"]) for id, game in games.items()} == {
        "garcon": (2, 5),
        "da-luigi": (2, 4),
        "millesime": (2, 4),
    }
    assert games["da-luigi"]["options"] == {
        "edition": {"default": "basic", "choices": ["basic", "full"]},
        "guests": {"default": 12, "min": 3, "max": 12, "step": 1, "house_rule": True},
        "scores": {"default": "secret", "choices": ["secret", "open"], "house_rule": True},
    }
    for id, part, count in (("garcon", "menu", 55), ("da-luigi", "guests", 84), ("millesime", "wines", 10)):
        details = server.http.get(f"/api/games/{id}").json()
        assert len(details.pop("components")[part]) == count
        assert details == games[id]
    assert refusal(server.http.get("/api/games/chess")) == (404, "unknown_game")


def test_a_table_from_its_opening_to_its_first_move(server):
    opened = server.http.post("/api/tables", json={"game": "garcon", "name": "Zoë"}).json()
    assert opened == {
        "code": opened["code"],
        "url": f"{server.url}/t/{opened['code']}",
        "token": opened["token"],
        "seat": 0,
    }
    path, host = f"/api/tables/{opened['code'].lower()}", {"authorization": f"Bearer {opened['token']}"}
    assert server.http.get(path).json() == {
        "code": opened["code"],
        "game": "garcon",
        "options": {"naming": "typed", "hourglass_seconds": 40, "reading_seconds": 2},
        "set": None,
        "settings": {"pace": "live", "turn_seconds": 0, "bot_pace": "normal"},
        "status": "lobby",
        "paused": False,
        "practice": False,
        "seats": [{"name": "Zoë", "bot": False}],
        "you": None,
        "step": 0,
        "waiting_for": [],
        "legal": [],
        "timer": None,
        "view": None,
        "result": None,
    }
    assert refusal(server.http.post(f"{path}/start", headers=host)) == (409, "too_few_players")
    assert refusal(server.http.get(f"{path}/record")) == (409, "no_record")
    assert server.http.post(f"{path}/seats", json={"name": "Léa"}).json()["seat"] == 1
    assert refusal(server.http.post(f"{path}/start", json={"first_seat": 2}, headers=host)) == (
        422,
        "no_such_seat",
    )
    assert server.http.post(f"{path}/start", headers=host).json()["status"] == "playing"
    assert refusal(server.http.post(f"{path}/start", headers=host)) == (409, "game_running")


def test_a_whole_game_ends_with_a_result(server, game):
    server.reseed(SHORT_SEED)
    table = Party(server, game, **SHORT.get(game, {})).start().play_until()
    assert (table["status"], table["waiting_for"], table["timer"]) == ("finished", [], None)
    best = (min if game == "garcon" else max)(table["result"]["scores"])
    assert table["result"]["winners"] == [seat for seat in (0, 1) if table["result"]["scores"][seat] == best]


@pytest.mark.parametrize(
    "body",
    [
        {"game": "chess", "name": "Zoë"},
        {"game": "garcon"},
        {"game": "garcon", "name": 7},
        {"game": "garcon", "name": "Zoë", "options": {"naming": "sung"}},
        {"game": "garcon", "name": "Zoë", "options": {"hourglass_seconds": 9}},
        {"game": "garcon", "name": "Zoë", "options": {"reading_seconds": True}},
        {"game": "millesime", "name": "Zoë", "options": {"edition": "full"}},
    ],
)
def test_a_table_that_cannot_be_is_malformed(server, body):
    assert refusal(server.http.post("/api/tables", json=body))[0] == 422


def test_unknown_tables_tokens_and_routes(server):
    path = f"/api/tables/{Party(server).code}"
    assert (
        refusal(server.http.get("/api/tables/22222222"))
        == refusal(server.http.get("/api/tables/%00"))
        == (404, "unknown_table")
    )
    for header in ("Bearer wrong", "Basic abc", "Bearer"):
        assert refusal(server.http.get(path, headers={"authorization": header})) == (401, "unknown_token")
    assert refusal(server.http.get("/api/nothing")) == (404, "no_such_page")
    assert server.http.put(path).status_code == 405


BAD_MOVES = [
    ("not json", "malformed"),
    ("[]", "malformed"),
    ('{"id": "1", "step": 1}', "malformed"),
    ('{"id": "1", "step": "1", "action": {"type": "order"}}', "malformed"),
    ('{"id": "1", "step": 1e999, "action": {"type": "order"}}', "malformed"),
    ('{"id": "1", "step": 1, "action": {"type": "juggle"}}', "malformed"),
    ('{"id": "1", "step": 1, "action": {"type": "order", "x": ' + "[" * 20 + "]" * 20 + "}}", "malformed"),
    ("[" * 5000 + "]" * 5000, "malformed"),
    (json.dumps({"id": "x" * 65, "step": 1, "action": ORDER}), "malformed"),
    ('{"id": "\\u0000", "step": 1, "action": {"type": "order"}}', "control_characters"),
    ('{"id": "1", "step": 1, "action": {"type": "name", "text": "\\ud800"}}', "control_characters"),
    (json.dumps({"id": "1", "step": 1, "action": ORDER, "padding": "x" * 100_000}), "too_large"),
    (b"\xff\xfe\x00", "malformed"),
]


def test_a_bad_move_gets_a_clear_answer_and_changes_nothing(own_server):
    party = Party(own_server).start()
    before = party.table
    with party.socket(0) as socket, party.page(0) as page:
        for body, code in BAD_MOVES:
            posted = own_server.http.post(
                f"/api/tables/{party.code}/actions", content=body, headers=party.headers(0)
            )
            assert refusal(posted) == (413 if code == "too_large" else 422, code), body[:80]
            assert socket.ask(body)["error"]["code"] == code, body[:80]
            assert page.ask(body)[0] == "refused"
        assert party.table is before
        assert socket.ask({"id": "1", "step": 1, "action": ORDER})["step"] == 2
        assert page.do("say", text="Still here")[0] == "done"


def test_the_socket_answers_each_action_once_under_its_id_and_tells_of_others_moves(server):
    party = Party(server, reading_seconds=0).start()
    with party.socket(0) as zoe, party.socket() as spectator:
        assert zoe.first == party.get(0)
        assert zoe.ask({"id": "a", "step": 1, "action": ORDER}) == party.get(0) | {"id": "a"}
        assert zoe.ask({"id": "b", "step": 2, "action": ORDER}) == {
            "id": "b",
            "error": {"code": "not_your_turn", "message": "It is not your turn."},
        }
        assert spectator.ask({"id": "c", "step": 2, "action": ORDER})["error"]["code"] == "not_seated"
        party.act(1, "order")
        zoe.until(lambda table: table["step"] == 3)
        assert [json.loads(frame).get("step") for frame in zoe.frames] == [1, 2, None, 3]


def test_a_socket_with_a_wrong_token_or_code_is_told_so(server):
    for code, token, error in (
        (Party(server).code, "wrong", "unknown_token"),
        ("22222222", None, "unknown_table"),
    ):
        with JsonSocket(server, code, token) as socket:
            assert socket.first["error"]["code"] == error


def test_only_the_host_deletes_a_table(own_server):
    party = Party(own_server)
    path = f"/api/tables/{party.code}"
    assert refusal(own_server.http.delete(path, headers=party.headers(1))) == (403, "host_only")
    assert own_server.http.delete(path, headers=party.headers(0)).status_code == 204
    assert refusal(own_server.http.get(path)) == (404, "unknown_table")
