"""Getting a message through, whatever the push service and the servers do."""

from app.push import sender
from app.push.subscriptions import MOST_PER_DEVICE
from tests.support.push_service import PushService
from tests.support.server import Server, eventually, sql
from tests.support.subscribers import Subscribers


def is_stored(server, inbox):
    stored = sql(server.settings.database_url, "SELECT endpoint FROM push_subscriptions")
    return (inbox.subscription["endpoint"],) in stored


def test_a_dead_subscription_is_dropped(server, service):
    party = Subscribers(server, service, players=3)
    for inbox, status in zip(party.inboxes, (404, 410, 400), strict=True):
        inbox.answers.append((status, {}))
    party.start()
    eventually(lambda: [is_stored(server, inbox) for inbox in party.inboxes] == [False, False, True])


def test_a_busy_or_broken_service_is_tried_again_and_no_sooner_than_it_asks(server, service):
    party = Subscribers(server, service)
    busy, broken = party.inboxes
    busy.answers.append((429, {"retry-after": "2"}))
    broken.answers.append((502, {"retry-after": "nonsense"}))
    party.start()
    assert (busy.next()["kind"], broken.next()["kind"]) == ("first_turn", "start")
    assert busy.attempts[1]["at"] - busy.attempts[0]["at"] > 1.99


def test_a_turn_that_has_been_played_is_not_tried_again(server, service):
    party = Subscribers(server, service)
    inbox, other = party.inboxes
    inbox.answering.clear()
    for each in party.inboxes:
        each.answers.append((503, {}))
    party.start()
    eventually(lambda: inbox.attempts)
    party.play_turn(0)  # no move waits for the service
    eventually(lambda: other.messages and other.messages[-1]["kind"] == "turn")
    inbox.answering.set()
    outbox = f"SELECT kind FROM push_outbox WHERE code = '{party.code}' AND due_at IS NOT NULL"
    eventually(lambda: not sql(server.settings.database_url, outbox))
    assert (len(inbox.attempts), inbox.messages) == (1, [])


def test_a_service_that_hangs_holds_up_no_other(sqlite_url, service, monkeypatch):
    monkeypatch.setattr(sender, "MOST_PER_SERVICE", 1)
    with PushService() as slow, Server(sqlite_url, push_origins=f"{service.origin},{slow.origin}") as server:
        stuck = Subscribers(server, slow)
        for inbox in stuck.inboxes:
            inbox.answering.clear()
        stuck.start()
        eventually(lambda: slow.requests)
        assert Subscribers(server, service).start().inboxes[0].next()["kind"] == "first_turn"
        assert slow.requests == 1
        for inbox in stuck.inboxes:
            inbox.answering.set()
        assert [inbox.next()["kind"] for inbox in stuck.inboxes] == ["first_turn", "start"]


def test_servers_share_the_key_see_each_other_s_pages_and_send_one(database_url, service):
    with (
        Server(database_url, push_origins=service.origin) as one,
        Server(database_url, clock=one.clock, push_origins=service.origin) as two,
    ):
        party = Subscribers(one, service, players=3)
        with party.through(two).page(1):
            eventually(lambda: sql(database_url, "SELECT 1 FROM presence WHERE looking = '1'"))
            party.start()
            party.inboxes[0].next(), party.inboxes[2].next()
        party.through(two).play_turn(0)
        party.inboxes[1].next()
    kinds = [[message["kind"] for message in inbox.attempts] for inbox in party.inboxes]
    assert kinds == [["first_turn"], ["turn"], ["start"]]


def test_what_is_owed_outlasts_a_restart(sqlite_url, service):
    with Server(
        sqlite_url, push_origins=service.origin, public_url="https://games.example.org:8443"
    ) as server:
        party = Subscribers(server, service)
        inbox = party.inboxes[0]
        inbox.answers.append((500, {}))
        party.start()
        eventually(lambda: inbox.attempts)
        server.restart()
        assert inbox.next()["claims"]["sub"] == "https://games.example.org"


def test_a_device_keeps_its_newest_subscriptions_and_can_end_them(server, service):
    party = Subscribers(server, service)
    newer = [service.subscribe(server, party.tokens[0]) for _ in range(MOST_PER_DEVICE)]
    assert not is_stored(server, party.inboxes[0])
    one = {"endpoint": newer[0].subscription["endpoint"]}
    assert server.http.delete("/api/me/push", params=one, headers=party.headers(1)).status_code == 204
    assert is_stored(server, newer[0])
    server.http.delete("/api/me/push", params=one, headers=party.headers(0))
    assert [is_stored(server, inbox) for inbox in newer[:2]] == [False, True]
    server.http.delete("/api/me/push", headers=party.headers(0))
    assert [is_stored(server, inbox) for inbox in (newer[1], party.inboxes[1])] == [False, True]
