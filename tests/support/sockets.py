"""Both kinds of socket, as a test's client. Use them with `with`."""

import json
import re
from contextlib import suppress
from html import unescape
from uuid import uuid4

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_ANSWER = re.compile(r'<i id="answer"[^>]* data-id="([^"]*)" data-verdict="(\w+)">(.*?)</i>', re.DOTALL)


class _Socket:
    def __init__(self, server, path, headers=None):
        self._connecting = connect(
            server.url.replace("http", "ws") + path, additional_headers=headers, proxy=None, max_queue=None
        )
        self.frames = []

    def __enter__(self):
        self.socket = self._connecting.__enter__()
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        self.frames.append(self.socket.recv(15))
        return self.frames[-1]


class JsonSocket(_Socket):
    def __init__(self, server, code, token=None):
        super().__init__(server, f"/api/tables/{code}/ws")
        self._token = token

    def __enter__(self):
        super().__enter__()
        with suppress(ConnectionClosed):  # turned away at once, and told why
            self.socket.send(json.dumps({"token": self._token}))
        self.first = self.until(lambda frame: True)
        return self

    def until(self, wanted):
        while not wanted(frame := json.loads(self.receive())):
            pass
        return frame

    def ask(self, message):
        """Send a move, or raw text, and give its answer."""
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.until(lambda frame: "id" in frame)


class PageSocket(_Socket):
    """A page without its browser. `secret` is its cookie; a token of the JSON interface works as one."""

    def __init__(self, server, path, secret=None, *, language="en", headers=None):
        path, _, query = path.partition("?")
        cookie = {"cookie": f"seat={secret or uuid4().hex}", "accept-language": language}
        super().__init__(server, f"{path}/ws{query and '?' + query}", cookie | (headers or {}))
        self.step = self.sender = None

    def __enter__(self):
        self.first = super().__enter__().receive()
        return self

    def receive(self):
        frame = super().receive()
        if step := re.search(r'data-step="(\d+)"(?: data-sender="(\d+)")?', frame):
            self.step, self.sender = int(step[1]), step[2] and int(step[2])
        return frame

    def until(self, text):
        while text not in (frame := self.receive()):
            pass
        return frame

    def sync(self):
        """All that the server had for this page by now."""
        before = len(self.frames)
        self.ask("")  # refused, and answered after all that was due
        return "".join(_ANSWER.sub("", frame) for frame in self.frames[before:])

    def do(self, do, **fields):
        """The verdict, and its words."""
        return self.ask(
            json.dumps({"do": do, "id": uuid4().hex, "step": self.step, "sender": self.sender} | fields)
        )

    def ask(self, data):
        self.socket.send(data)
        _, verdict, words = _ANSWER.search(self.until('id="answer"')).groups()
        return verdict, unescape(words)
