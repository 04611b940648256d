"""Speaking to a push service: encrypting (RFC 8291), signing (RFC 8292) and posting (RFC 8030).

The libraries take a while to import and most servers never need them, so only `keys.py` imports this
module, in a thread.
"""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
from cachetools import TTLCache
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from pywebpush import WebPusher
from yarl import URL

from app.push.values import Message, Subscription

TIMEOUT_SECONDS = 15
_SIGNATURE_SECONDS = 12 * 3600
_AUTH_BYTES, _POINT_BYTES = 16, 65


class Answer(NamedTuple):
    status: int | None  # None if the service could not be reached, or took too long
    retry_after_seconds: float = 0


class Client:
    def __init__(self, private_key: str) -> None:
        self._vapid = Vapid.from_pem(private_key.encode())
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        # Apple asks that a signature be renewed at most once an hour.
        self._signatures: TTLCache[tuple[str, str], dict[str, str]] = TTLCache(1000, _SIGNATURE_SECONDS / 2)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # the sender limits each service by itself
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )

    @staticmethod
    def new_private_key() -> str:
        vapid = Vapid()
        vapid.generate_keys()
        pem: bytes = vapid.private_pem()
        return pem.decode()

    @staticmethod
    def can_encrypt_for(subscription: Subscription) -> bool:
        try:
            keys = (b64urldecode(key.encode("ascii")) for key in (subscription.auth, subscription.p256dh))
            well_sized = tuple(map(len, keys)) == (_AUTH_BYTES, _POINT_BYTES)
            return well_sized and bool(_encrypted(subscription, b"trial"))
        except ValueError:  # not Base64, or not a point on the curve
            return False

    async def post(self, subscription: Subscription, message: Message) -> Answer:
        """The caller has checked the endpoint. The answer's body is never read, so it can be of any size."""
        headers = self._signature(subscription) | {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(message.seconds_to_live),
            "Topic": message.topic,
            "Urgency": message.urgency,
        }
        url, body = URL(subscription.endpoint, encoded=True), _encrypted(subscription, message.content)
        try:
            async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as answer:
                return Answer(answer.status, _seconds(answer.headers.get("Retry-After", "")))
        except (aiohttp.ClientError, OSError):
            return Answer(None)

    async def close(self) -> None:
        await self._session.close()

    def _signature(self, subscription: Subscription) -> dict[str, str]:
        key = (subscription.service, subscription.contact)
        if (signature := self._signatures.get(key)) is None:
            claims = {"aud": key[0], "sub": key[1], "exp": int(time.time()) + _SIGNATURE_SECONDS}
            signature = self._signatures[key] = self._vapid.sign(claims)
        return signature


def _encrypted(subscription: Subscription, content: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    body: bytes = WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(content)["body"]
    return body


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0
