"""A person's token in the JSON interface."""

from tests.support.party import Party, refusal
from tests.support.sockets import JsonSocket


def new_person(server):
    made = server.http.post("/api/people")
    assert made.status_code == 201
    return made.json()["token"]


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def test_one_token_opens_a_table_sits_at_another_and_plays_at_both(own_server):
    http, token = own_server.http, new_person(own_server)
    opened = http.post("/api/tables", json={"game": "garcon", "name": "Ana"}, headers=bearer(token)).json()
    party = Party(own_server, "da-luigi", 1)
    seated = http.post(f"/api/tables/{party.code}/seats", json={"name": "Ana"}, headers=bearer(token))
    assert (opened["token"], seated.json()) == (token, {"token": token, "seat": 1})
    assert http.post(
        f"/api/tables/{opened['code']}/bots", json={"level": "easy"}, headers=bearer(token)
    ).is_success

    party.tokens.append(token)
    party.start(first_seat=1)
    with JsonSocket(own_server, party.code, token) as socket:
        move = {"id": "a", "step": socket.first["step"], "action": socket.first["legal"][0]}
        assert "error" not in socket.ask(move)
    people = own_server.site.people
    device = own_server.call(people.device_with(token))
    keys = own_server.call(people.memberships.keys(device))
    assert set(keys) == {opened["code"], party.code}
    assert party.table.seat_with(keys[party.code]) == 1
    behind = own_server.call(people.memberships.people_behind(party.code, list(party.table.keys)))
    assert behind == {keys[party.code]: {device.person}}


def test_a_person_gets_one_seat_at_a_table_and_is_unknown_before(server):
    party = Party(server, players=1)
    party.tokens.append(new_person(server))
    assert refusal(party.post("start", 1)) == (401, "unknown_token")
    assert party.post("seats", 1, name="Ana").status_code == 201
    assert refusal(party.post("seats", 1, name="Ana again")) == (409, "already_here")


def test_any_other_bearer_gets_a_new_token_as_before(server):
    party = Party(server, players=1)
    opened = server.http.post("/api/tables", json={"game": "garcon", "name": "Ana"}, headers=bearer("nobody"))
    assert opened.json()["token"] != "nobody"
    assert party.post("seats", 0, name="Ana").json()["token"] not in party.tokens
    party.tokens.append("nobody")
    assert refusal(party.post("seats", 1, name="Bo")) == (401, "unknown_token")
