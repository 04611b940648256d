"""What all rooms of a server share."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from app.background import Tasks
from app.rooms.bot_runner import BotRunner
from app.rooms.codes import new_seed
from app.rooms.fault_log import FaultLog
from app.rooms.loader import Loader
from app.rooms.releases import Releases
from app.rooms.replays import Replays
from app.rooms.sparse_log import SparseLog
from app.rooms.summarizer import Summarizer
from app.store.clock import Clock
from app.store.store import Store


@dataclass
class Services:
    store: Store
    clock: Clock
    new_seed: Callable[[], str] = new_seed
    bots: BotRunner = field(default_factory=BotRunner)
    replays: Replays = field(default_factory=Replays)
    job_log: SparseLog = field(default_factory=lambda: SparseLog(logging.getLogger("app.rooms.scheduler")))
    faults: FaultLog = field(default_factory=FaultLog)
    tasks: Tasks = field(default_factory=Tasks)
    stored: Counter[str] = field(default_factory=Counter)  # entries by command, for the metrics

    def __post_init__(self) -> None:
        self.releases = Releases(self.store)
        self.loader = Loader(self.store, self.replays, self.faults)
        self.summarizer = Summarizer(self.store, self.releases, self.faults)
