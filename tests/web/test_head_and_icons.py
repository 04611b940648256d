"""What browsers, link previews and monitors ask for by themselves."""

import io

import pytest
from PIL import Image

from tests.support.party import Party


def test_head_gets_the_status_and_headers_of_get(server):
    party = Party(server, "da-luigi", guests=3).start()
    party.play_until()
    code, watch = party.code, party.table.watch
    paths = [
        *("/", "/healthz", "/rules/garcon", f"/join?code={code}", "/static/js/room.js", "/favicon.ico"),
        *(f"/t/{code}", f"/t/{code}/tv", f"/w/{watch}", f"/r/{watch}/1", "/t/nope"),
        *("/api/games", "/api/openapi.json", f"/api/tables/{code}", "/api/tables/nope"),
    ]

    def summary(answer):
        return answer.status_code, *map(answer.headers.get, ("content-type", "content-length", "location"))

    for path in paths:
        assert summary(server.http.head(path)) == summary(server.http.get(path)), path


def test_head_is_refused_where_get_is_and_is_not_listed_in_openapi(server):
    assert server.http.head("/language").status_code == 405
    calls = server.http.get("/api/openapi.json").json()["paths"].values()
    assert {method for call in calls for method in call} <= {"get", "post", "delete"}


@pytest.mark.parametrize(
    ("path", "kind", "width"), [("/favicon.ico", "ICO", 48), ("/apple-touch-icon.png", "PNG", 180)]
)
def test_the_icons_are_at_their_usual_addresses(server, path, kind, width):
    answer = server.http.get(path)
    picture = Image.open(io.BytesIO(answer.content))
    assert (picture.format, picture.size) == (kind, (width, width))
    assert answer.headers["content-type"] == picture.get_format_mimetype()
