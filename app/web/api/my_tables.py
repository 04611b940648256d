"""A person's tables in the JSON interface."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.tables.settings import Pace
from app.tables.table import Status
from app.web.api.call import Bearer
from app.web.api.people import PersonCall
from app.web.http.addresses import public_origin
from app.web.my_tables import MyTable, my_tables
from app.web.site import site_of

router = APIRouter()


class ListedTable(BaseModel):
    code: str
    game: str
    status: Status
    your_turn: bool
    url: str = Field(description="The table's page. It does not hold a hidden code.")
    name: str | None
    pace: Pace
    paused: bool
    you: int
    players: list[str] = Field(description="Their names, by seat.")
    waiting_for: list[int] = Field(description="The seats at which a person is to move.")
    remaining_ms: int | None = Field(description="Until their deadline, at a table that plays over days.")
    changed_at: datetime


@router.get("/me/tables")
async def list_my_tables(request: Request, device: PersonCall, bearer: Bearer) -> list[ListedTable]:
    """The tables at which this person has a seat, those that wait for them first."""
    origin = public_origin(request, site_of(request).settings)
    tables = await my_tables(request, bearer.credentials if bearer else "", device)
    return [_listed(table, origin) for table in tables]


def _listed(table: MyTable, origin: str) -> ListedTable:
    summary = table.summary
    return ListedTable(
        code=summary.code,
        game=summary.game,
        status=summary.status,
        your_turn=table.your_turn,
        url=origin + summary.address,
        name=summary.name or None,
        pace=summary.pace,
        paused=summary.paused,
        you=table.seats[0],
        players=[seat.name for seat in summary.seats],
        waiting_for=[number for number, seat in enumerate(summary.seats) if seat.turn is not None],
        remaining_ms=table.time_left,
        changed_at=datetime.fromtimestamp(table.changed_at / 1000, UTC),
    )
