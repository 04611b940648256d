"""The bodies and answers of the JSON interface, as its OpenAPI description gives them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from app.tables.pace import LONGEST_TURN, SHORTEST_TURN
from app.tables.settings import BotPace, Pace
from app.tables.table import Status
from engine.bots import Level


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSettings(_Body):
    model_config = ConfigDict(extra="forbid")

    pace: Pace = "live"
    turn_seconds: int | None = Field(
        None, description=f"{SHORTEST_TURN} to {LONGEST_TURN}, or 0 for no limit"
    )
    bot_pace: BotPace | None = None

    @field_validator("turn_seconds")
    @classmethod
    def _within_bounds(cls, seconds: int | None) -> int | None:
        if seconds and not SHORTEST_TURN <= seconds <= LONGEST_TURN:
            raise ValueError(f"must be from {SHORTEST_TURN} to {LONGEST_TURN} (14 days), or 0 for no limit")
        return seconds

    def chosen(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


class NewTable(_Body):
    game: str
    name: str
    options: dict[str, Any] | None = None
    settings: NewSettings | None = None
    set: str | None = None


class NewSeat(_Body):
    name: str


class NewBot(_Body):
    level: Level


class Starting(_Body):
    first_seat: int | None = None


class Move(_Body):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    step: int
    action: dict[str, Any]


class GameSummary(BaseModel):
    id: str
    min_seats: int
    max_seats: int
    options: dict[str, dict[str, Any]]


class GameDetails(GameSummary):
    components: dict[str, Any]


class BotSeat(BaseModel):
    seat: int


class OwnSeat(BotSeat):
    token: str


class OpenedTable(OwnSeat):
    code: str
    url: str


class SeatHolder(BaseModel):
    name: str
    bot: bool


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]


class Settings(BaseModel):
    pace: Pace
    turn_seconds: int
    bot_pace: BotPace


class TableState(BaseModel):
    code: str
    game: str
    options: dict[str, str | int]
    settings: Settings
    set: str | None
    status: Status
    paused: bool
    practice: bool
    seats: list[SeatHolder]
    you: int | None
    step: int
    waiting_for: list[int]
    legal: list[dict[str, Any]]
    timer: dict[Literal["remaining_ms"], int] | None
    view: dict[str, Any] | None
    result: Outcome | None
    plan: dict[str, Any] | None = Field(None, description="Only for a player who may choose in advance")


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


# What any call may answer.
ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error} for status in (401, 403, 404, 408, 409, 413, 422, 429, 503)
}
