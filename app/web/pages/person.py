"""The person behind a browser, if there is one, and making one."""

from fastapi import Request
from starlette.requests import HTTPConnection

from app.people.devices import Device
from app.rooms.outage import outage_as_refusal
from app.tables.refusal import Forbidden, require
from app.web.http.addresses import client_address
from app.web.pages import cookies
from app.web.site import site_of

# A browser names those that it imitates as well, so the first match counts.
_BROWSERS = {
    "Edg": "Edge", "OPR": "Opera", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox",
    "FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari",
}  # fmt: skip
_SYSTEMS = {
    "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "ChromeOS", "Windows": "Windows",
    "Macintosh": "Mac", "Linux": "Linux",
}  # fmt: skip


async def linked_device(visit: HTTPConnection) -> Device | None:
    """This browser as a person's device, or None if it has never been linked."""
    return await site_of(visit).people.device_with(cookies.sent_secret(visit))


async def become_person(request: Request) -> Device:
    """Link this browser's tables to a person, a new one if need be. Only for what someone has asked for."""
    require(cookies.has_secret(request), "cookies_off", Forbidden)
    site, secret = site_of(request), cookies.secret_of(request)
    if (device := await linked_device(request)) is None:
        site.limits.people.spend(client_address(request))
        device = await site.people.enrol(secret, _label(request.headers.get("user-agent", "")))
    await site.people.link_tables(secret, device, cookies.visited(request))
    return device


async def lacks_recovery_link(visit: HTTPConnection) -> bool:
    device = await linked_device(visit)
    with outage_as_refusal():
        return device is None or not await site_of(visit).people.recovery_links.exists_for(device.person)


def _label(user_agent: str) -> str:
    """Enough to tell one's own devices apart. Nothing else of the header is kept."""
    found = (
        next((names[mark] for mark in names if mark in user_agent), "") for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))
