"""A push service on loopback, and the browsers behind it.

It is as strict as the real ones, and shares no code with the sender: it checks the signature (RFC 8292) and
decrypts (RFC 8291) with the primitives alone.
"""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import eventually


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Inbox:
    """One browser's subscription, and the messages that it got."""

    def __init__(self, origin, server_key):
        self._private = ec.generate_private_key(ec.SECP256R1())
        self._public = self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self._auth = os.urandom(16)
        self.server_key = server_key
        self.path = f"/push/{uuid4().hex}?token=a%2bb%2f"  # it must come back as it was given
        self.subscription = {
            "endpoint": origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": _text(self._public), "auth": _text(self._auth)},
        }
        self.attempts = []  # every message that was posted, with its `headers`, `claims` and time `at`
        self.messages = []  # those that were accepted
        self.answers = deque()  # a status and its headers, for each of the next posts. After them, 201
        self.answering = threading.Event()  # clear it to keep the sender waiting
        self.answering.set()
        self._read = 0

    def next(self):
        """Wait for the first message that has not been read yet."""
        eventually(lambda: len(self.messages) > self._read)
        self._read += 1
        return self.messages[self._read - 1]

    def unread(self):
        unread = self.messages[self._read :]
        self._read += len(unread)
        return unread

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._private.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2"), "the last record's mark is missing"
        return json.loads(padded[:-1])


class PushService:
    """Use it with `with`, which fails if anything was posted that a real service would refuse."""

    def __init__(self):
        self._inboxes = {}
        self._faults = []
        self.requests = 0

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.take = self._take
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        for inbox in self._inboxes.values():
            inbox.answering.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self._faults

    def inbox(self, server):
        """What a browser gets when it subscribes with this server's key."""
        inbox = Inbox(self.origin, server.http.get("/api/push").json()["public_key"])
        self._inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, server, token, language="en"):
        """A new device of the person with this token."""
        inbox, headers = self.inbox(server), {"authorization": f"Bearer {token}", "accept-language": language}
        answer = server.http.post("/api/me/push", json=inbox.subscription, headers=headers)
        assert answer.status_code == 201, answer.text
        return inbox

    def _take(self, path, headers, body):
        self.requests += 1
        try:
            inbox = self._inboxes[path]
            _check_headers(headers, body)
            claims = self._checked_claims(headers["authorization"], inbox.server_key)
            message = inbox.decrypt(body) | {"headers": headers, "claims": claims, "at": time.monotonic()}
        except Exception as fault:
            self._faults.append(repr(fault))
            return 400, {}
        inbox.attempts.append(message)
        inbox.answering.wait()
        if inbox.answers:
            return inbox.answers.popleft()
        inbox.messages.append(message)
        return 201, {}

    def _checked_claims(self, authorization, server_key):
        head, body, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+)\.(.+), ?k=(.+)", authorization
        ).groups()
        assert key == server_key, "signed with another key than the browser subscribed with"
        assert json.loads(_bytes(head))["alg"] == "ES256"
        r, s = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
        _point(_bytes(key)).verify(encode_dss_signature(r, s), f"{head}.{body}".encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_bytes(body))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 86_400
        # Apple refuses a contact that has no public domain.
        assert re.fullmatch(r"(mailto:\w+@|https://)([\w-]+\.)+(?!local$|invalid$)[a-z]+", claims["sub"])
        return claims


def _check_headers(headers, body):
    assert len(body) <= 4096
    assert headers["content-encoding"] == "aes128gcm"
    assert 0 < int(headers["ttl"]) <= 28 * 86_400
    assert headers["urgency"] in ("very-low", "low", "normal", "high")
    assert re.fullmatch(r"([\w-]{4}){1,8}", headers["topic"]), "Apple decodes a topic as Base64"


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["content-length"])
        with suppress(ConnectionError):  # the sender may be killed at any moment
            if len(body := self.rfile.read(length)) < length:
                return
            headers = {name.lower(): value for name, value in self.headers.items()}
            status, answer = self.server.take(self.path, headers, body)
            self.send_response(status)
            for name, value in (answer | {"content-length": "0"}).items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass
