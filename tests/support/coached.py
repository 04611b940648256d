"""A player's page without a browser, for tapping what a hint or a lesson lights up."""

import json
from contextlib import contextmanager

from tests.support.mirror import Mirror
from tests.support.sockets import PageSocket


@contextmanager
def coached(server, path, secret, language="en"):
    html = server.http.get(path, headers={"cookie": f"seat={secret}", "accept-language": language}).text
    with PageSocket(server, path, secret, language=language) as socket:
        yield CoachedPage(socket, html)


class CoachedPage:
    def __init__(self, socket, html):
        self.socket, self._mirror = socket, Mirror(html)

    def element(self, id):
        while self.socket.frames:
            self._mirror.apply(self.socket.frames.pop(0))
        return self._mirror.find(id)

    def text(self, id):
        return " ".join(self.element(id).itertext())

    @property
    def lit(self):
        return self.element("coach").get("data-lights")

    @property
    def words(self):
        return self.text("coach-words") if self.element("coach").get("class") else ""

    def buttons(self, *kinds):
        """The board's enabled buttons that send one of these kinds of message."""
        found = self.element("board").iterfind(".//button[@data-send]")
        return [button.get("id") for button in found if json.loads(button.get("data-send"))["do"] in kinds]

    def message(self, id):
        button = self.element(id)
        assert button.tag == "button" and "disabled" not in button.attrib, f"#{id} cannot be tapped"
        return json.loads(button.get("data-send"))

    def tap(self, id):
        """The verdict."""
        return self.socket.do(**self.message(id))[0]
