from collections import Counter

from app.rooms import summarizer
from engine.chance import Chance
from tests.push.devices import Device
from tests.support.party import NAMES
from tests.support.server import Server, eventually
from tests.support.short_games import SHORT

MOVES_BETWEEN_RESTARTS = 25


def test_three_people_who_never_meet_finish_a_game_of_each_led_only_by_notifications(
    sqlite_url, service, monkeypatch
):
    monkeypatch.setattr(summarizer, "REST_SECONDS", 0)
    with Server(sqlite_url, push_origins=service.origin) as server:
        devices = phone, second, third, tablet = [Device(server, service) for _ in range(4)]
        for device in devices:
            assert device.switch("POST") is True
        codes = {game: open_table(game, [phone, second, third]) for game in ("da-luigi", "millesime")}
        phone.link(tablet)
        for game, code in codes.items():
            with tablet.page(code) as page:
                assert page.do("set_options", options=SHORT[game])[0] == "done"
                assert page.do("set_house", rules={"pace": "days"})[0] == "done"
                assert page.do("start")[0] == "done"

        chance, moves, restarts = Chance("over days"), Counter(), 0
        # Zoë plays one game on each of her devices.
        left_to_the_other = {phone: f"/t/{codes['millesime']}", tablet: f"/t/{codes['da-luigi']}"}
        while not all(ends_told(device) == 2 for device in devices):
            # One device at a time, and only one that has something new to show.
            device, notifications = eventually(lambda: next(with_news(chance.shuffled(devices)), None))
            for notification in notifications:
                if notification["url"] != left_to_the_other.get(device):
                    moves[device] += play(device, notification["url"])
            if moves.total() // MOVES_BETWEEN_RESTARTS > restarts:
                server.restart()
                restarts += 1

        assert [third.table(code)["status"] for code in codes.values()] == ["finished"] * 2
    assert restarts >= 2
    assert all(moves[device] > 3 for device in devices)
    for device in devices:
        told = Counter((each["url"], each["kind"], each["turn"]) for each in device.inbox.messages)
        assert set(told.values()) == {1}


def open_table(game, devices):
    code = devices[0].open_table(NAMES[0], game)
    for device, name in zip(devices[1:], NAMES[1:], strict=False):
        device.sit(code, name)
    return code


def with_news(devices):
    return ((device, unread) for device in devices if (unread := device.inbox.unread()))


def ends_told(device):
    return sum(message["kind"] == "end" for message in device.inbox.messages)


def play(device, address):
    """Move at the table with this address for as long as it waits for us. Gives the number of moves."""
    code, moves, bearer = address.removeprefix("/t/"), 0, {"authorization": f"Bearer {device.secret}"}
    table = device.table(code)
    while table["you"] in table["waiting_for"]:
        chance = Chance(table["game"], table["step"], table["you"])  # the same in any order of visits
        move = {"id": chance.seed(), "step": table["step"], "action": chance.choice(table["legal"])}
        answer = device.server.http.post(f"/api/tables/{code}/actions", json=move, headers=bearer)
        table, moves = answer.raise_for_status().json(), moves + 1
    return moves
