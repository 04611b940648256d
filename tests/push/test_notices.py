"""What people are told, and when they are spared it. Messages to one device about one table keep their order,
so a test shows that nothing was sent by the next message being the one that it expects."""

import json
import time

import pytest

from app.push import push
from app.tables.commands.hosting import ChangeSettings, Pause, Resume
from tests.support.party import refusal
from tests.support.server import eventually
from tests.support.sockets import PageSocket
from tests.support.subscribers import Subscribers

DAY = 86_400


def test_a_game_s_start_and_each_turn_are_told_once_and_open_the_table(server, service):
    party = Subscribers(server, service).start()
    first, second = (inbox.next() for inbox in party.inboxes)
    assert (first["title"], first["body"]) == (
        "Your turn · Da Luigi",
        "The game has begun. At the table: Michał.",
    )
    assert (second["title"], second["body"]) == ("The game has begun · Da Luigi", "At the table: Zoë.")
    party.play_turn(0)
    turn = party.inboxes[1].next()
    assert (turn["kind"], turn["url"]) == ("turn", f"/t/{party.code}")
    assert (second["headers"]["urgency"], turn["headers"]["urgency"]) == ("normal", "high")
    # The newer replaces the older, at the service and on the screen.
    assert (turn["headers"]["topic"], turn["tag"]) == (second["headers"]["topic"], second["tag"])
    assert turn["headers"]["topic"] != first["headers"]["topic"]


def test_a_host_over_days_is_told_once_that_friends_have_sat_down(server, service, monkeypatch):
    monkeypatch.setattr(push, "SEATED_DELAY", 0)
    live = Subscribers(server, service, settings={"pace": "live"})
    party = Subscribers(server, service, like=live)
    host = party.inboxes[0]
    told = host.next()
    assert (told["title"], told["body"]) == ("You can start the game · Da Luigi", "At the table: Michał.")
    assert told["url"] == f"/t/{party.code}"
    party.post("seats", None, name="Léa").raise_for_status()
    Subscribers(server, service).inboxes[0].next()  # so Léa's coming has been dealt with too
    party.start()
    assert [inbox.next()["kind"] for inbox in party.inboxes] == ["first_turn", "start"]


def test_the_further_steps_of_a_turn_are_no_news(server, service):
    party = Subscribers(server, service).start()
    inbox = party.inboxes[0]
    first = inbox.next()
    assert party.act(0, "welcome")["waiting_for"] == [0]
    witness = Subscribers(server, service).start()
    witness.inboxes[0].next()  # so the step before it has been dealt with too
    party.play_turn(0)
    party.play_turn(1)
    assert inbox.next()["turn"] > first["turn"]


def test_every_device_is_told_in_its_own_language(server, service):
    party = Subscribers(server, service, "millesime")
    tablet = service.subscribe(server, party.tokens[0], language="de-CH, en;q=0.5")
    party.start()
    assert party.inboxes[0].next()["title"] == "Your turn · Millésime"
    assert (tablet.next()["title"], tablet.messages[0]["lang"]) == ("Du bist dran · Millésime", "de")


def test_a_near_deadline_is_told_once_and_the_message_lives_no_longer(server, service):
    party = Subscribers(server, service, settings={"pace": "days", "turn_seconds": DAY}).start()
    inbox, other = party.inboxes
    assert int(inbox.next()["headers"]["ttl"]) == DAY
    assert other.next()["kind"] == "start"  # before a newer message can replace it
    server.clock.advance(0.75 * DAY)
    reminder = inbox.next()
    assert (reminder["title"], reminder["headers"]["ttl"]) == ("Your time is running out · Da Luigi", "21600")
    assert reminder["body"].endswith("6 h left")
    server.clock.advance(0.25 * DAY)
    assert other.next()["kind"] == "turn"
    assert inbox.unread() == []


def test_the_badge_counts_the_tables_that_wait(server, service):
    party = Subscribers(server, service).start()
    assert [inbox.next()["waiting_tables"] for inbox in party.inboxes] == [1, 0]
    Subscribers(server, service, like=party).start()
    assert [inbox.next()["waiting_tables"] for inbox in party.inboxes] == [2, 0]


def test_a_hidden_code_stays_hidden(server, service):
    party = Subscribers(server, service)
    party.command(0, ChangeSettings({"hide_code": True}))
    party.start()
    message = party.inboxes[1].next()
    assert party.code not in json.dumps(message)
    page = server.http.get(message["url"], headers={"cookie": f"seat={party.tokens[1]}"})
    assert f'data-socket="/s/{party.table.watch}/ws"' in page.text


def test_a_visible_page_holds_a_turn_back_until_it_is_hidden(server, service):
    party = Subscribers(server, service, players=3)
    with party.page(0) as on_turn, party.page(1):
        party.start()
        party.inboxes[2].next()
        time.sleep(0.2)
        assert party.inboxes[0].attempts == []
        on_turn.socket.send(json.dumps({"do": "ping", "hidden": True}))
        assert party.inboxes[0].next()["kind"] == "first_turn"
    party.play_turn(0)
    assert party.inboxes[1].next()["kind"] == "turn"  # the start was seen, and is not told afterwards


@pytest.mark.parametrize("path", ["/t/{code}?hidden", "/t/{code}?tv", "/w/{watch}", "/t/{other}"])
def test_no_other_page_or_program_holds_it_back(server, service, path):
    party = Subscribers(server, service)
    other = Subscribers(server, service, like=party)
    path = path.format(code=party.code, watch=party.table.watch, other=other.code)
    with PageSocket(server, path, party.tokens[1]), party.socket(1):
        party.start(first_seat=1)
        assert party.inboxes[1].next()["kind"] == "first_turn"


def test_a_turn_that_a_pause_kept_from_being_told_is_told_afterwards(server, service):
    party = Subscribers(server, service)
    inbox = party.inboxes[0]
    inbox.answers.append((503, {}))
    party.start()
    eventually(lambda: inbox.attempts)
    party.command(0, Pause())
    Subscribers(server, service).start().inboxes[0].next()
    party.command(0, Resume())
    assert inbox.next()["title"] == "Your turn · Da Luigi"


def test_a_subscription_needs_a_person_and_keys_that_work(server, service):
    party, good = Subscribers(server, service), service.inbox(server).subscription

    def subscribe(seat=0, **keys):
        body = good | {"keys": good["keys"] | keys}
        return server.http.post("/api/me/push", json=body, headers=party.headers(seat))

    assert refusal(subscribe(None)) == (401, "unknown_token")
    for keys in ({"auth": "AAAA"}, {"auth": "é"}, {"p256dh": ""}, {"p256dh": "B" + "A" * 86}):
        assert refusal(subscribe(**keys)) == (422, "bad_push_keys")
    assert refusal(subscribe(auth=None)) == (422, "malformed")
    assert subscribe().status_code == 201
