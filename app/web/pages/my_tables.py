"""What open pages ask for now and then: the home page's list of tables, and a table's "Next table"."""

from hashlib import blake2b
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.store.logs import wall_time
from app.web.my_tables import MyTable, my_tables
from app.web.pages import cookies
from app.web.pages.person import linked_device
from app.web.render.languages import language_of
from app.web.site import site_of

router = APIRouter()

ROWS = 30  # unless all are asked for
_IN_PLAY = 600_000  # for this long after its last entry, a live table is taken to have people at it
_SOON, _SELDOM = 5, 60  # seconds until a table's page asks again


class TableList(NamedTuple):
    rows: list[MyTable]
    total: int
    turns: int
    now: int  # by the wall clock
    whole: bool = False


async def table_list(request: Request, *, whole: bool = False) -> TableList | None:
    """None for a browser that has no table and cannot be given one by another device."""
    tables, linked = await _tables_of(request)
    if not tables and not linked:
        return None
    turns = sum(table.your_turn for table in tables)
    return TableList(tables if whole else tables[:ROWS], len(tables), turns, wall_time(), whole)


def known_as(tables: TableList | None) -> str:
    """For a newly linked device. Only a name used over days or among people: a lesson makes one up."""
    for table in tables.rows if tables else ():
        if table.summary.pace == "days" or _has_company(table):
            return table.summary.seats[table.seats[0]].name
    return ""


@router.get("/my-tables/list")
async def renew_list(request: Request, all: bool = False) -> Response:
    """While nothing has changed, nothing is drawn or sent. The times that it shows change by the minute."""
    tables, language = await table_list(request, whole=all), language_of(request)
    tables = tables or TableList([], 0, 0, wall_time())
    shown = [(table.summary.code, table.summary.seq, table.seats) for table in tables.rows]
    content = (shown, tables.total, tables.turns, tables.now // 60_000, language)
    headers = {"etag": f'"{blake2b(repr(content).encode(), digest_size=8).hexdigest()}"'}
    # A proxy that compresses makes the tag a weak one.
    if request.headers.get("if-none-match", "").removeprefix("W/") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    html = site_of(request).templates[language].render("home/list.html", tables=tables)
    return HTMLResponse(html, headers=headers)


@router.get("/my-tables/next")
async def next_table(request: Request, after: str = "") -> Response:
    """For the page of the table with this watch code: the turns that wait elsewhere, and where to go."""
    tables, _ = await _tables_of(request)
    others = [table for table in tables if table.summary.watch != after]
    waiting = [table for table in others if table.your_turn]
    here = next((table for table in tables if table.summary.watch == after), None)
    # Between two moves of a live game there is time only for another live one.
    live = here is not None and here.summary.pace == "live" and here.summary.status == "playing"
    pressing = [table for table in waiting if _is_slow(table) or _has_company(table)]
    offered = [table for table in pressing if here and (not live or _is_in_play(table))]
    changing = any(_is_in_play(table) or _is_slow(table) for table in others)
    html = (
        site_of(request)
        .templates[language_of(request)]
        .render(
            "room/next_table.html",
            turns=len(waiting),
            pressing=len(pressing),
            table=offered[0].summary if offered else None,
            again=_SOON if changing else _SELDOM,
        )
    )
    return HTMLResponse(html)


def _is_in_play(table: MyTable) -> bool:
    return table.summary.pace == "live" and wall_time() - table.changed_at < _IN_PLAY


def _has_company(table: MyTable) -> bool:
    """Whether someone on another device sits there. Bots do not mind waiting."""
    return any(seat.keys for number, seat in enumerate(table.summary.seats) if number not in table.seats)


def _is_slow(table: MyTable) -> bool:
    return table.summary.pace == "days" and table.summary.status != "finished"


async def _tables_of(request: Request) -> tuple[list[MyTable], bool]:
    """Also whether this browser is linked to a person."""
    secret = cookies.sent_secret(request)
    if secret is None:
        return [], False
    device = await linked_device(request)
    return await my_tables(request, secret, device, cookies.visited(request)), device is not None
