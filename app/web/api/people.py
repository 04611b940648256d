"""A person in the JSON interface: one token for all their tables."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from app.people.devices import Device
from app.rooms.codes import new_token
from app.tables.refusal import Unknown
from app.web.api.call import Bearer
from app.web.http.addresses import client_address
from app.web.site import site_of

router = APIRouter()


class NewPerson(BaseModel):
    token: str


@router.post("/people", status_code=201)
async def make_person(request: Request) -> NewPerson:
    site, token = site_of(request), new_token()
    site.limits.people.spend(client_address(request))
    await site.people.enrol(token, "", program=True)
    return NewPerson(token=token)


async def _device(request: Request, bearer: Bearer) -> Device:
    device = await site_of(request).people.device_with(bearer.credentials if bearer else None)
    if device is None:
        raise Unknown("unknown_token", wording="unknown_person")
    return device


PersonCall = Annotated[Device, Depends(_device)]
