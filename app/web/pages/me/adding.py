"""Adding a device. `/me/add` is the side of the one that shows the code, and `/me/join` that of the other."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.people import merging
from app.people.pairing import CODE_LENGTH, CODE_MINUTES, Pairing
from app.rooms.codes import read_code
from app.tables.refusal import NotFound, Refusal, require
from app.web.http.addresses import client_address, public_origin
from app.web.http.forms import Field
from app.web.pages import cookies
from app.web.pages.me import overview, recovery
from app.web.pages.me.overview import after, own_device
from app.web.pages.person import become_person, linked_device
from app.web.site import site_of

router = APIRouter()


@router.post("/me/add")
async def show_code(request: Request) -> Response:
    site, device = site_of(request), await become_person(request)
    site.limits.chat.spend(device.id)
    code = await site.people.pairings.begin(device)
    link = f"{public_origin(request, site.settings)}/me/join/{code}"
    return site.page(request, "person/code.html", code=code, link=link, minutes=CODE_MINUTES)


@router.get("/me/add")
async def ask_to_confirm(request: Request) -> Response:
    site, device = site_of(request), await linked_device(request)
    pairing = await site.people.pairings.shown_by(device) if device else None
    asker = await site.people.devices.with_id(pairing.asker) if pairing and pairing.asker else None
    if pairing is None or asker is None:
        return RedirectResponse("/me", 303) if pairing else after("lapsed")
    return site.page(request, "person/confirm.html", number=pairing.number, asker=asker)


@router.get("/me/add/state")
async def state_of_code(request: Request) -> Response:
    device = await linked_device(request)
    return _state(await site_of(request).people.pairings.shown_by(device) if device else None)


@router.post("/me/add/confirm")
async def confirm(request: Request, number: Field = "") -> Response:
    await merging.confirm(site_of(request).people, await own_device(request), number)
    return after("linked")


@router.post("/me/add/cancel")
async def cancel(request: Request) -> Response:
    if device := await linked_device(request):
        await site_of(request).people.pairings.end(device)
    return after("lapsed")


@router.get("/me/join/state")
async def state_of_request(request: Request) -> Response:
    device = await linked_device(request)
    return _state(await site_of(request).people.pairings.asked_by(device) if device else None)


@router.get("/me/join/{code}")
async def offer_to_join(code: str, request: Request) -> Response:
    """Only asks. It does not even look the code up, so a chat app's preview neither uses nor tests it."""
    return cookies.remember(request, site_of(request).page(request, "person/join.html", code=code))


@router.post("/me/join")
async def join(request: Request, code: Field = "") -> Response:
    """By a code, or by a link that was pasted: a home-screen app has no address bar to open one in."""
    if secret := recovery.secret_in(code):
        return await recovery.recover(request, secret)
    try:
        pairing = await _use(request, code.rpartition("/")[2])
    except Refusal as refusal:
        return await overview.page(request, refusal=refusal, typed=code)
    return RedirectResponse(f"/me/join?to={pairing.device}", 303)


@router.get("/me/join")
async def await_confirmation(request: Request, to: str = "") -> Response:
    site, device = site_of(request), await linked_device(request)
    if device and (pairing := await site.people.pairings.asked_by(device)):
        return site.page(request, "person/wait.html", number=pairing.number, to=pairing.device)
    first = await site.people.devices.with_id(to) if to.isascii() and to.isalnum() else None
    return after("linked" if device and first and first.person == device.person else "lapsed")


async def _use(request: Request, typed: str) -> Pairing:
    """A wrong code links nothing. Guesses are counted before the look-up, so that a burst gains none."""
    site, code = site_of(request), read_code(typed, CODE_LENGTH) or ""
    site.limits.link_codes.spend(client_address(request))
    shown = await site.people.pairings.with_code(code)
    first = await site.people.devices.with_id(shown.device) if shown else None
    if first is None:
        raise NotFound("no_such_code")
    device = await become_person(request)
    require(device.person != first.person, "own_code")
    pairing = await site.people.pairings.use(code, device)
    if pairing is None:
        raise NotFound("no_such_code")
    return pairing


def _state(pairing: Pairing | None) -> Response:
    """A page that waits asks for this word, and moves on when it changes."""
    return PlainTextResponse("over" if pairing is None else "used" if pairing.asker else "shown")
