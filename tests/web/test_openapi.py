"""What the description of the JSON interface says of tokens."""

from tests.support.party import Party


def test_a_token_is_described_as_required_only_where_a_call_fails_without_one(server):
    code = Party(server).code
    cards = {"data": {"game": "garcon", "language": "en"}, "files": {"file": b"Soup"}}
    bodies = {
        "/api/tables": {"json": {"game": "garcon", "name": "Léa"}},
        "/api/tables/{code}/seats": {"json": {"name": "Léa"}},
        "/api/tables/{code}/bots": {"json": {"level": "easy"}},
        "/api/tables/{code}/actions": {"json": {"id": "1", "step": 0, "action": {"type": "order"}}},
        "/api/tables/{code}/plan": {"json": {}},
        "/api/sets": cards,
    }
    built_in = server.http.get("/api/sets").json()[0]["id"]
    for path, calls in server.http.get("/api/openapi.json").json()["paths"].items():
        for method, call in calls.items():
            if "security" in call:
                assert {"HTTPBearer": []} in call["security"]
                answer = server.http.request(
                    method, path.format(code=code, id=built_in), **bodies.get(path, {})
                )
                assert (answer.status_code in (401, 403)) == ({} not in call["security"]), (
                    method,
                    path,
                    answer.text,
                )
