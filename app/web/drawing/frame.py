"""What stands round the board: the bar, the banners, the chat's form and the sheets."""

from typing import NamedTuple

from app.rooms.moment import Moment
from app.web.drawing.company import Audience, Company, company_of
from app.web.drawing.names import blanked, names_of
from app.web.drawing.regions import Region
from app.web.drawing.templates import Edition
from engine.values import Seat, Value

MOST_AUDIENCES = 200  # each host name in a request makes another, so anyone could make many


class Frame(NamedTuple):
    heading: Region
    tools: Region
    banners: Region
    voice: Region
    sheets: Region


class _Situation(Value, frozen=True):
    """All that the frames depend on. A move seldom changes it."""

    company: Company
    watchers: int
    missed: tuple[Seat, ...]  # waited for, and away
    stalled: bool
    interrupted: bool


class Frames(dict[Audience, Frame]):
    """For one situation in one language, each drawn when it is first wanted."""

    __slots__ = ("_edition", "company", "names", "players", "situation")

    def __init__(self, situation: _Situation, edition: Edition) -> None:
        self.situation = situation
        self.company = situation.company
        self.players = blanked(self.company.players)
        self.names = names_of(self.company.players)
        self._edition = edition

    @property
    def still(self) -> bool:
        """No time passes."""
        return self.company.paused or self.situation.stalled

    def __missing__(self, audience: Audience) -> Frame:
        if len(self) >= MOST_AUDIENCES:
            self.clear()
        macros, now, company = self._edition.macros, self.situation, self.company
        playing = company.status == "playing"
        hints = company.house.hints and audience.seat is not None and playing
        frame = self[audience] = Frame(
            macros("room/bar").heading(company.game),
            macros("room/bar").tools(now.watchers, hints),
            self._edition.draw(
                macros("room/banners").banners, company, audience, now.missed, now.stalled, now.interrupted
            ),
            macros("room/talk").voice(audience, company.house.gallery, playing),
            macros("room/sheets").sheets(company, audience),
        )
        return frame


def frames_of(moment: Moment, edition: Edition) -> Frames:
    company, match = company_of(moment), moment.table.match
    players, waiting = company.players, match.waiting_for if match else ()
    missed = tuple([seat for seat in waiting if players[seat].away and not players[seat].replaced])
    situation = _Situation(company, moment.watchers, missed, moment.stalled, moment.interrupted)
    frames: Frames | None = moment.lasting.get(edition)
    if frames is None or frames.situation != situation:
        frames = moment.lasting[edition] = Frames(situation, edition)
    return frames
