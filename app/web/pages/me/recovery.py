"""The recovery link. Its secret follows a `#`, which no browser sends: no log or `Referer` can hold it."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.people import merging
from app.tables.refusal import NotFound
from app.web.http.addresses import client_address, public_origin
from app.web.http.forms import Field
from app.web.pages import cookies
from app.web.pages.links import address_in
from app.web.pages.me.overview import after
from app.web.pages.person import become_person, lacks_recovery_link
from app.web.render.languages import language_of
from app.web.site import site_of

router = APIRouter()

_ADDRESS = "/me/recover"
_LINK = re.compile(rf"{_ADDRESS}(?:#|%23)([\w-]{{32}})", re.ASCII)


@router.post("/me/recovery")
async def make_link(request: Request, back: Field = "") -> Response:
    site, device = site_of(request), await become_person(request)
    site.limits.chat.spend(device.id)
    secret = await site.people.recovery_links.replace(device.person)
    link = f"{public_origin(request, site.settings)}{_ADDRESS}#{secret}"
    return site.page(request, "person/keep.html", link=link, back=address_in(back))


@router.get("/me/recovery")
async def come_back() -> Response:
    """A switch of language leads here. The link cannot be shown a second time."""
    return RedirectResponse("/me#recovery", 303)


@router.get("/me/recovery/offer")
async def offer_link(request: Request, back: str = "") -> Response:
    """For a table that will last for days. Its regions are drawn without knowing who has a link."""
    macros = site_of(request).templates[language_of(request)].macros("person/offer")
    return HTMLResponse(macros.recovery_offer(address_in(back)) if await lacks_recovery_link(request) else "")


@router.get(_ADDRESS)
async def offer_to_recover(request: Request) -> Response:
    return cookies.remember(request, site_of(request).page(request, "person/recover.html"))


@router.post(_ADDRESS)
async def recover(request: Request, link: Field = "") -> Response:
    site = site_of(request)
    site.limits.link_codes.spend(client_address(request))
    person = await site.people.recovery_links.person_with(secret_in(link) or link)
    if person is None:
        raise NotFound("no_such_recovery")
    await merging.recover(site.people, await become_person(request), person)
    return after("recovered")


def secret_in(text: str) -> str | None:
    found = _LINK.search(text)
    return found[1] if found else None
