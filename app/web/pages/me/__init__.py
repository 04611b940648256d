"""The pages under `/me`: a person's devices and their recovery link."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends

from app.rooms.outage import outage_as_refusal
from app.web.pages.me import adding, overview, recovery


async def _with_database() -> AsyncIterator[None]:
    with outage_as_refusal():
        yield


router = APIRouter(dependencies=[Depends(_with_database)])
for pages in (overview, adding, recovery):
    router.include_router(pages.router)
