"""A browser's push subscription, as pages and programs send it."""

from fastapi import Request
from pydantic import BaseModel

from app.push.values import Subscription
from app.web.http.addresses import client_address, public_origin
from app.web.render.languages import language_of
from app.web.site import site_of


class SubscriptionKeys(BaseModel):
    p256dh: str
    auth: str


class SubscriptionJson(BaseModel):
    """What `PushSubscription.toJSON()` gives. Other fields are ignored."""

    endpoint: str
    keys: SubscriptionKeys


async def read_subscription(request: Request, sent: SubscriptionJson) -> Subscription:
    """Its notifications will be in the language of this request."""
    site, keys = site_of(request), sent.keys
    site.limits.subscriptions.spend(client_address(request))
    origin = public_origin(request, site.settings)
    return await site.push.checked(sent.endpoint, keys.p256dh, keys.auth, language_of(request), origin)
