"""Notifications in the JSON interface."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.web.api.people import PersonCall
from app.web.http.subscriptions import SubscriptionJson, read_subscription
from app.web.site import site_of

router = APIRouter()


class PushKey(BaseModel):
    public_key: str


class Subscribed(BaseModel):
    endpoint: str
    language: str


@router.get("/push")
async def get_push_key(request: Request) -> PushKey:
    return PushKey(public_key=await site_of(request).push.public_key())


@router.post("/me/push", status_code=201)
async def subscribe(body: SubscriptionJson, device: PersonCall, request: Request) -> Subscribed:
    subscription = await read_subscription(request, body)
    await site_of(request).push.subscribe(device.id, subscription)
    return Subscribed(endpoint=subscription.endpoint, language=subscription.language)


@router.delete("/me/push", status_code=204)
async def unsubscribe(device: PersonCall, request: Request, endpoint: str | None = None) -> None:
    """Without an endpoint, all the subscriptions of this token end."""
    await site_of(request).push.unsubscribe(device.id, endpoint)
