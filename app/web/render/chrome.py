"""What stands round the board: the bar, the banners, the chat's form and the sheets."""

from typing import NamedTuple

from app.rooms.snapshot import RoomSnapshot
from app.tables.deadlines import awaited_people
from app.web.render.regions import Region, draw
from app.web.render.table_info import TableInfo, ViewerRole, info_of
from app.web.render.templates import LocalizedTemplates
from engine.values import Seat, Value

MOST_ROLES = 200  # each host name in a request makes another, so anyone could make many


class PageChrome(NamedTuple):
    heading: Region
    tools: Region
    banners: Region
    voice: Region
    sheets: Region


class _Inputs(Value, frozen=True):
    """All that the chrome depends on, but for the viewer. A move seldom changes it."""

    info: TableInfo
    watchers: int
    missed: tuple[Seat, ...]  # waited for, and away
    awaited: tuple[Seat, ...]  # the people whom a slow table waits for
    stalled: bool
    interrupted: bool


class ChromeByRole(dict[ViewerRole, PageChrome]):
    """For the same inputs in one language, each drawn when it is first wanted."""

    def __init__(self, inputs: _Inputs, templates: LocalizedTemplates) -> None:
        self.inputs = inputs
        self._templates = templates
        self.not_sharing: Region = templates.macros("room/sharing").not_sharing()

    def __missing__(self, role: ViewerRole) -> PageChrome:
        if len(self) >= MOST_ROLES:
            self.clear()
        macros, now, info = self._templates.macros, self.inputs, self.inputs.info
        playing = info.status == "playing"
        hints = info.settings.hints and role.seat is not None and playing
        solo = info.solo if role.seat is not None and playing else None
        sharers = tuple(seat for seat in info.seats if seat.member in role.sharing and not seat.left)
        chrome = self[role] = PageChrome(
            macros("room/bar").heading(info.rules, info.name),
            macros("room/bar").tools(now.watchers, hints, solo),
            draw(
                macros("room/banners").banners,
                info,
                role,
                now.missed,
                now.awaited,
                now.stalled,
                now.interrupted,
            ),
            macros("room/talk").voice(role, info.settings.spectators_may_chat, playing, sharers),
            macros("room/sheets").sheets(info, role),
        )
        return chrome


def chrome_of(snapshot: RoomSnapshot, templates: LocalizedTemplates) -> ChromeByRole:
    info, match = info_of(snapshot), snapshot.table.match
    players, waiting = info.players, match.waiting_for if match else ()
    missed = tuple([seat for seat in waiting if players[seat].away and not players[seat].replaced])
    awaited = awaited_people(snapshot.table) if snapshot.table.over_days else ()
    inputs = _Inputs(info, snapshot.watchers, missed, awaited, snapshot.stalled, snapshot.interrupted)
    chrome: ChromeByRole | None = snapshot.room_cache.get(templates)
    if chrome is None or chrome.inputs != inputs:
        chrome = snapshot.room_cache[templates] = ChromeByRole(inputs, templates)
    return chrome
