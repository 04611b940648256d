"""`/me`: a person's devices, signing one out, choosing between two seats, and "Forget me"."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.people.choices import choices_of, choose
from app.people.devices import Device
from app.tables.refusal import NotFound, Refusal, require
from app.web.http.errors import status_of, words_for
from app.web.identity import find_table
from app.web.pages import cookies
from app.web.pages.links import address_in
from app.web.pages.person import linked_device
from app.web.site import site_of

router = APIRouter()


@router.get("/me")
async def overview(request: Request, done: str = "", back: str = "") -> Response:
    return await page(request, done=done, back=address_in(back))


@router.post("/me/devices/{id}/sign-out")
async def sign_out(id: str, request: Request) -> Response:
    people, device = site_of(request).people, await own_device(request)
    devices = {other.id: other for other in await people.devices.of(device.person)}
    require(id in devices, "no_such_device", NotFound)
    require(len(devices) > 1 or await people.recovery_links.exists_for(device.person), "last_device")
    await people.sign_out(devices[id])
    response = after("signed-out")
    return cookies.drop_tables(request, response) if id == device.id else response


@router.post("/me/seat")
async def choose_seat(
    request: Request, table: Annotated[str, Form()], member: Annotated[int, Form()]
) -> Response:
    device = await own_device(request)
    site_of(request).limits.chat.spend(device.id)
    room, _ = await find_table(request, table, cookies.sent_secret(request), watch=True)
    await choose(site_of(request).people, device, room, member)
    return after("chosen")


@router.post("/me/forget")
async def forget(request: Request) -> Response:
    device = await linked_device(request)
    codes = await site_of(request).people.forget(cookies.secret_of(request), device) if device else []
    return cookies.add_tables(request, after("forgotten"), codes)


async def own_device(request: Request) -> Device:
    device = await linked_device(request)
    if device is None:
        raise NotFound("no_such_device")
    return device


def after(done: str) -> Response:
    return RedirectResponse(f"/me?done={done}", 303)


async def page(
    request: Request,
    *,
    done: str = "",
    back: str | None = None,
    refusal: Refusal | None = None,
    typed: str = "",
) -> Response:
    """With a `refusal` of the code that was `typed`, the form comes back with it."""
    site, device = site_of(request), await linked_device(request)
    people = site.people
    devices = await people.devices.of(device.person) if device else []
    shown = await people.pairings.shown_by(device) if device else None
    response = site.page(
        request,
        "person/page.html",
        status_of(refusal) if refusal else 200,
        device=device,
        devices=devices,
        now=site.rooms.services.clock.now(),
        choices=await choices_of(people, device) if device else [],
        recoverable=device is not None and await people.recovery_links.exists_for(device.person),
        asked=shown is not None and shown.asker is not None,
        done=done,
        back=back,
        problem=words_for(request, refusal) if refusal else None,
        typed=typed,
    )
    return cookies.remember(request, response)
