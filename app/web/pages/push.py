"""What the switch for notifications calls. Each answer says whether they are on for this browser."""

from fastapi import APIRouter, Request

from app.web.http.subscriptions import SubscriptionJson, read_subscription
from app.web.pages.person import become_person, linked_device
from app.web.site import site_of

router = APIRouter(prefix="/me/push")


@router.post("", status_code=201)
async def turn_on(body: SubscriptionJson, request: Request) -> bool:
    subscription = await read_subscription(request, body)  # first, so that a refusal links nothing
    await site_of(request).push.subscribe((await become_person(request)).id, subscription)
    return True


@router.put("")
async def refresh(body: SubscriptionJson, request: Request) -> bool:
    """Pages send this unasked, so it never turns on again what signing out or "Forget me" has ended."""
    if (device := await linked_device(request)) is None:
        return False
    return await site_of(request).push.refresh(device.id, await read_subscription(request, body))


@router.delete("")
async def turn_off(body: SubscriptionJson, request: Request) -> bool:
    if (device := await linked_device(request)) is not None:
        await site_of(request).push.unsubscribe(device.id, body.endpoint)
    return False
