"""What all rooms of a server share."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from app.background import Tasks
from app.rooms.bot_runner import BotRunner
from app.rooms.codes import new_seed
from app.store.clock import Clock
from app.store.store import Store


@dataclass
class Services:
    store: Store
    clock: Clock
    new_seed: Callable[[], str] = new_seed
    bots: BotRunner = field(default_factory=BotRunner)
    tasks: Tasks = field(default_factory=Tasks)
    stored: Counter[str] = field(default_factory=Counter)  # entries by command, for the metrics
