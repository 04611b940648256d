"""A browser's cookies and forms, without the browser."""

import re
from html import unescape
from http.cookies import SimpleCookie
from uuid import uuid4

import pytest

from tests.support.sockets import PageSocket


def only_on(kind):
    """For a test with `own_server`: one kind of database, where other tests cover the same on the other."""
    return pytest.mark.parametrize("database_url", [kind], indirect=True)


class Device:
    def __init__(self, server, secret=None, tables=()):
        """`secret` may be a token of the JSON interface, which works as a cookie."""
        self.server = server
        self.cookies = {"seat": secret or uuid4().hex, "tables": ".".join(tables)}

    @property
    def secret(self):
        return self.cookies["seat"]

    def get(self, path):
        return self._request("GET", path)

    def post(self, path, **form):
        return self._request("POST", path, data=form)

    def page(self, code):
        """The socket of a table's page, for `with`."""
        return PageSocket(self.server, f"/t/{code}", self.secret)

    def open_table(self, name, game="da-luigi"):
        return self.post("/", game=game, name=name).url.path.removeprefix("/t/")

    def sit(self, code, name):
        self.get(f"/t/{code}")
        with self.page(code) as page:
            assert page.do("join", name=name)[0] == "done"

    def table(self, code):
        """The table as JSON, as this device's secret gets it. None if it holds no place there."""
        answer = self.server.http.get(
            f"/api/tables/{code}", headers={"authorization": f"Bearer {self.secret}"}
        )
        return None if answer.status_code == 401 else answer.json()

    def seat(self, code):
        table = self.table(code)
        return table and table["you"]

    def new_code(self):
        return shown(self.post("/me/add"), "code")

    def link(self, other):
        """Add the other device, as its owner would. Gives the page that this one ends on."""
        number = shown(other.post("/me/join", code=self.new_code()), "number")
        linked = self.post("/me/add/confirm", number=number)
        assert linked.url.query == b"done=linked", linked.text
        return linked

    def new_recovery_link(self):
        return unescape(re.search(r'data-share="([^"]+)"', self.post("/me/recovery").text)[1])

    def sign_out(self, other):
        """By the entry that the other device's own page calls "This device"."""
        return self.post(re.search(r'This device</small>.*?action="([^"]+)"', other.get("/me").text, re.S)[1])

    def _request(self, method, path, **body):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        answer = self.server.http.request(method, path, headers={"cookie": cookie}, **body)
        self.server.http.cookies.clear()
        for header in answer.headers.get_list("set-cookie"):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(header).items()}
        return self.get(answer.headers["location"]) if answer.is_redirect else answer


def shown(page, id):
    """The text of the paragraph with this id."""
    found = re.search(rf'<p id="{id}"[^>]*>(.*?)</p>', page.text, re.S)
    assert found, page.text
    return unescape(found[1])
