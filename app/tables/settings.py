"""What the host sets for a table, whichever game it plays."""

from typing import Literal, TypeAlias

from msgspec import field

from engine.values import Value

BotPace: TypeAlias = Literal["normal", "quick", "instant"]
Pace: TypeAlias = Literal["live", "days"]


class TableSettings(Value, frozen=True):
    hints: bool = False
    learning: bool = False
    turn_seconds: int = 0
    pace: Pace = "live"
    locked: bool = False
    hide_code: bool = False
    spectators_may_chat: bool = field(default=True, name="gallery")
    bot_pace: BotPace | None = None  # until the host chooses, see `Table.bot_pace`
