"""Where the server may post. No test stores a subscription to a real service, so none can be posted to."""

import pytest
from pydantic import ValidationError

from app.push.endpoints import allowed_origin
from app.settings import Settings
from tests.support.party import refusal
from tests.support.push_service import PushService
from tests.support.server import Server, eventually, sql
from tests.support.subscribers import Subscribers

OWN = ["http://127.0.0.1:9000", "https://push.example.org"]


@pytest.mark.parametrize(
    ("endpoint", "origin"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "https://fcm.googleapis.com"),
        ("https://FCM.googleapis.com:443/wp/a", "https://fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "https://updates.push.services.mozilla.com"),
        ("https://web.push.apple.com/a", "https://web.push.apple.com"),
        ("https://wns2-am3p.notify.windows.com/w/?token=a%2bb%3d", "https://wns2-am3p.notify.windows.com"),
        ("http://127.0.0.1:9000/a", "http://127.0.0.1:9000"),
        ("https://push.example.org/a", "https://push.example.org"),
    ],
)
def test_the_known_services_and_the_listed_origins_are_allowed(endpoint, origin):
    assert allowed_origin(endpoint, OWN) == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com./a",
        "https://a.fcm.googleapis.com/a",
        "https://fcmxgoogleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://web.puſh.apple.com/a",
        "https://user@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/" + "a" * 2048,
        "http://127.0.0.1:90001/a",
        "http://127.0.0.1/a",
        "https://127.0.0.1:9000/a",
        "http://push.example.org/a",
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_any_other_endpoint_is_not(endpoint):
    assert allowed_origin(endpoint, OWN) is None


def test_the_listed_origins_are_read_as_people_write_them():
    listed = " HTTP://127.0.0.1:9000/, https://push.example.org:443,"
    assert Settings(push_origins=listed).push_origins.split(",") == OWN
    with pytest.raises(ValidationError, match="no paths"):
        Settings(push_origins="https://push.example.org/send")


def test_an_endpoint_elsewhere_is_refused_and_not_stored(server, service):
    party = Subscribers(server, service)
    with PushService() as unlisted:
        subscription = unlisted.inbox(server).subscription
        answer = server.http.post("/api/me/push", json=subscription, headers=party.headers(0))
    assert refusal(answer) == (422, "endpoint_not_allowed")
    assert (unlisted.origin,) not in sql(
        server.settings.database_url, "SELECT service FROM push_subscriptions"
    )


def test_a_redirect_is_not_followed(server, service):
    party = Subscribers(server, service)
    inbox = party.inboxes[1]
    with PushService() as unlisted:
        inbox.answers.append((307, {"location": unlisted.inbox(server).subscription["endpoint"]}))
        party.start()
        eventually(lambda: inbox.attempts)
        party.play_turn(0)
        assert inbox.next()["kind"] == "turn"
        assert unlisted.requests == 0


def test_nothing_is_posted_to_an_origin_that_has_been_taken_off_the_list(sqlite_url, service, caplog):
    with Server(sqlite_url, push_origins=service.origin) as server:
        party = Subscribers(server, service)
    with Server(sqlite_url) as server:
        party.through(server).start()
        eventually(lambda: "no longer in TABLEE_PUSH_ORIGINS" in caplog.text)
    assert [inbox.attempts for inbox in party.inboxes] == [[], []]
