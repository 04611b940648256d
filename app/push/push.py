"""What the rest of the server uses: subscribing, and turning changes of tables into notifications."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from app.background import running
from app.people.memberships import Memberships
from app.push.delivery import Delivery
from app.push.endpoints import allowed_origin
from app.push.keys import Keys
from app.push.messages import Messages, Wording
from app.push.notices import notices
from app.push.outbox import NewNotice, Outbox
from app.push.sender import Sender
from app.push.subscriptions import Subscriptions
from app.push.values import Subscription
from app.rooms.outage import outage_as_refusal
from app.rooms.services import Services
from app.rooms.summarizer import Change
from app.store.database import Conflict, Unavailable
from app.tables.refusal import Invalid, Unknown, require

# Apple refuses a message whose sender has no public domain, as on `localhost` or a home network.
_PUBLIC_SITE = re.compile(
    r"(https://([a-z0-9-]+\.)+(?!(local|localhost|internal|lan|home|arpa|test|invalid|example)(:|$))"
    r"[a-z][a-z0-9-]+)(:[0-9]+)?"
)
_NO_CONTACT = "mailto:tablee@example.com"

# A host is told this much later, in milliseconds, so that friends who come together are all named.
SEATED_DELAY = 60_000


class Push:
    def __init__(self, services: Services, more_origins: str, wording: Wording) -> None:
        database = services.store.database
        self._more_origins = more_origins.split(",")
        self._memberships = Memberships(database, services.clock)
        self._subscriptions, self._outbox = Subscriptions(database), Outbox(database)
        self.keys = Keys(database)
        messages = Messages(services, wording)
        delivery = Delivery(self.keys, self._subscriptions, self._outbox, messages, self._more_origins)
        self.sender = Sender(services.store, self._outbox, delivery)

    async def public_key(self) -> str:
        with outage_as_refusal():
            return (await self.keys.client()).public_key

    async def checked(self, endpoint: str, p256dh: str, auth: str, language: str, site: str) -> Subscription:
        """What a browser at the origin `site` has sent, for no device yet. Raises `Invalid`."""
        if (service := allowed_origin(endpoint, self._more_origins)) is None:
            raise Invalid("endpoint_not_allowed")
        contact = public[1] if (public := _PUBLIC_SITE.fullmatch(site.lower())) else _NO_CONTACT
        subscription = Subscription("", endpoint, service, p256dh, auth, language, contact)
        with outage_as_refusal():
            require((await self.keys.client()).can_encrypt_for(subscription), "bad_push_keys", Invalid)
        return subscription

    async def subscribe(self, device: str, subscription: Subscription) -> None:
        with outage_as_refusal():
            try:
                await self._subscriptions.add(subscription._replace(device=device))
            except Conflict:  # it was signed out this very moment
                raise Unknown("unknown_token", wording="unknown_person") from None

    async def refresh(self, device: str, subscription: Subscription) -> bool:
        """Follow a change of language or endpoint. False, and nothing is stored, if the device has none."""
        with outage_as_refusal():
            known = await self._subscriptions.of(device)
        if known and subscription._replace(device=device) not in known:
            await self.subscribe(device, subscription)
        return bool(known)

    async def unsubscribe(self, device: str, endpoint: str | None) -> None:
        with outage_as_refusal():
            await self._subscriptions.remove(device, endpoint)

    async def note_changes(self, changes: Sequence[Change]) -> None:
        """The summaries' hook. It may be given the same change again, here or on another server."""
        news = {change.after.code: list(notices(change.before, change.after)) for change in changes}
        subscribers = await self._subscriptions.at_tables([code for code in news if news[code]])
        new: dict[tuple[str, str], NewNotice] = {}
        for table in (change.after for change in changes if change.after.code in subscribers):
            by_key = {key: notice for seat, notice in news[table.code] for key in seat.keys}
            for key, people in (await self._memberships.people_behind(table.code, list(by_key))).items():
                delay = SEATED_DELAY if by_key[key].kind == "seated" else 0
                for id in (id for person in people for id in subscribers[table.code].get(person, ())):
                    new[id, table.code] = NewNotice(id, table.code, key, table.seq, *by_key[key], delay)
        if new:
            await self._outbox.add(list(new.values()))
            self.sender.wake()

    async def warm_up(self) -> None:
        """So that the first notification after a restart need not wait for the libraries."""
        with suppress(Unavailable):
            if await self._subscriptions.exist():
                await self.keys.client()


@asynccontextmanager
async def open_push(services: Services, more_origins: str, wording: Wording) -> AsyncIterator[Push]:
    """Open it before the rooms, which at once make up for the summaries that a crash left out."""
    push = Push(services, more_origins, wording)
    services.summarizer.hooks.append(push.note_changes)
    try:
        async with running(push.sender.run, push.warm_up):
            yield push
    finally:
        await push.sender.stop()
        await push.keys.close()
