"""What stands round the board: the bar, the banners, the chat's form and the sheets."""

from typing import NamedTuple

from app.rooms.snapshot import RoomSnapshot
from app.web.render.names import blanked, names_of
from app.web.render.regions import Region
from app.web.render.table_info import TableInfo, ViewerRole, info_of
from app.web.render.templates import LocalizedTemplates
from engine.values import Seat, Value

MOST_ROLES = 200  # each host name in a request makes another, so anyone could make many


class Frame(NamedTuple):
    heading: Region
    tools: Region
    banners: Region
    voice: Region
    sheets: Region


class _Situation(Value, frozen=True):
    """All that the frames depend on. A move seldom changes it."""

    info: TableInfo
    watchers: int
    missed: tuple[Seat, ...]  # waited for, and away
    stalled: bool
    interrupted: bool


class ChromeByRole(dict[ViewerRole, Frame]):
    """For one situation in one language, each drawn when it is first wanted."""

    __slots__ = ("_templates", "info", "names", "players", "situation")

    def __init__(self, situation: _Situation, templates: LocalizedTemplates) -> None:
        self.situation = situation
        self.info = situation.info
        self.players = blanked(self.info.players)
        self.names = names_of(self.info.players)
        self._templates = templates

    @property
    def still(self) -> bool:
        """No time passes."""
        return self.info.paused or self.situation.stalled

    def __missing__(self, role: ViewerRole) -> Frame:
        if len(self) >= MOST_ROLES:
            self.clear()
        macros, now, info = self._templates.macros, self.situation, self.info
        playing = info.status == "playing"
        hints = info.settings.hints and role.seat is not None and playing
        frame = self[role] = Frame(
            macros("room/bar").heading(info.game),
            macros("room/bar").tools(now.watchers, hints),
            self._templates.draw(
                macros("room/banners").banners, info, role, now.missed, now.stalled, now.interrupted
            ),
            macros("room/talk").voice(role, info.settings.spectators_may_chat, playing),
            macros("room/sheets").sheets(info, role),
        )
        return frame


def chrome_of(snapshot: RoomSnapshot, templates: LocalizedTemplates) -> ChromeByRole:
    info, match = info_of(snapshot), snapshot.table.match
    players, waiting = info.players, match.waiting_for if match else ()
    missed = tuple([seat for seat in waiting if players[seat].away and not players[seat].replaced])
    situation = _Situation(info, snapshot.watchers, missed, snapshot.stalled, snapshot.interrupted)
    frames: ChromeByRole | None = snapshot.lasting.get(templates)
    if frames is None or frames.situation != situation:
        frames = snapshot.lasting[templates] = ChromeByRole(situation, templates)
    return frames
