"""What a room does by itself: it ends hourglasses, moves for bots, passes hosting on and settles claims.

A live game waits while nobody is there. A slow one goes on, and `tables/deadlines.py` says when it must.
"""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from typing import Any, Protocol, TypeAlias

import msgspec

from app.rooms.bot_runner import PATIENCE
from app.rooms.services import Services
from app.rooms.snapshot import RoomSnapshot
from app.tables import absence, deadlines, guidance
from app.tables.commands.base import Command
from app.tables.commands.claiming import EndClaim, GrantClaim, next_step
from app.tables.commands.guiding import LeaveGuide, SkipTimer
from app.tables.commands.slow import MarkSilent, NoteVisit, Remind
from app.tables.commands.system import BotPlay, EndStandIn, PassHosting, RestartTimer, ReturnHosting, TimeUp
from app.tables.members import MemberId
from app.tables.progress import match_of
from app.tables.refusal import Fault, Refusal
from app.tables.settings import BotPace
from app.tables.table import Table
from engine.bots import Plan
from engine.chance import Chance
from engine.guide import LEARNER, Note
from engine.values import Action, Seat

HOST_GRACE = 30_000  # long enough for a reload, or to send the link from another app
GUIDED_PAUSE = 1000  # before each move that a guided game makes by itself
FIRST_RETRY, LONGEST_RETRY = 500, 30_000  # the wait doubles from one to the other

_SHARE_OF_PAUSE: dict[BotPace, float] = {"normal": 1.0, "quick": 0.3, "instant": 0.0}

# A method and its arguments, to which `_perform` adds in front the time since which the job is due.
# While the same job stays due, its task keeps running.
Job: TypeAlias = tuple[Any, ...]


class Submit(Protocol):
    def __call__(self, command: Command, *, due: int = 0) -> Awaitable[Table]:
        """Refuses the command if the play clock has not reached `due`."""


class Scheduler:
    def __init__(self, services: Services, submit: Submit) -> None:
        self._services = services
        self._submit = submit
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._was_deserted = False
        self._visitors: set[MemberId] = set()  # whose visit is yet to be stored
        self._snapshot: RoomSnapshot

    def visited(self, snapshot: RoomSnapshot, members: Iterable[MemberId]) -> None:
        """These people have just opened a page, or made a call."""
        now = self._services.clock.now()
        if news := {member for member in members if absence.visit_is_news(snapshot.table, member, now)}:
            self._visitors |= news
            self.review(snapshot)

    def review(self, snapshot: RoomSnapshot) -> None:
        self._snapshot = snapshot
        due = (
            [] if snapshot.gone or snapshot.stalled else self._for_people(snapshot) + self._for_game(snapshot)
        )
        if due == list(self._running):
            return
        for job in [job for job in self._running if job not in due]:
            task = self._running.pop(job)
            if task is not asyncio.current_task():
                task.cancel()
        for job in due:
            if job not in self._running:
                since = self._services.clock.now()
                self._running[job] = self._services.tasks.start(self._perform(job, since))

    def _for_people(self, snapshot: RoomSnapshot) -> list[Job]:
        table, present = snapshot.table, snapshot.present
        due: list[Job] = [(self._note_visit, member) for member in self._visitors]
        for member in table.seats:
            if table.members[member].stand_in and member in present and not table.over_days:
                due.append((self._after, 0, EndStandIn(member)))
        if (moment := absence.next_silence(table)) is not None and not self._visitors:
            due.append((self._at, moment, MarkSilent(moment)))
        if (heir := absence.heir(table, present)) is not None and table.host not in self._visitors:
            due.append((self._after, 0 if table.over_days else HOST_GRACE, PassHosting(table.host, heir)))
        if returned := [host for host in table.absent_hosts if host in present and host not in table.silent]:
            due.append((self._after, 0, ReturnHosting(returned[0])))
        for claim in table.claims:
            if step := next_step(table, claim, present):
                due.append((self._settle_claim, step))
        return due

    def _for_game(self, snapshot: RoomSnapshot) -> list[Job]:
        table, timer = snapshot.table, snapshot.table.timer
        goes_on = snapshot.present or snapshot.watchers or table.over_days
        turn_timer = timer if timer and timer.kind == "turn" else None
        self._was_deserted = bool(turn_timer and not table.over_days and (self._was_deserted or not goes_on))
        due: list[Job] = []
        if table.match is None or table.paused_at is not None:
            return due
        if hourglass := table.hourglass:
            due.append((self._at, hourglass.deadline, TimeUp(table.step, hourglass.deadline)))
        if not goes_on:
            return due
        if table.guided:
            return self._for_guide(table)
        reminder = deadlines.next_reminder(table)
        if turn_timer and reminder is not None and self._services.clock.now() < turn_timer.deadline:
            due.append((self._remind, reminder, turn_timer.deadline))
        if self._was_deserted:
            due.append((self._restart_timer, table.step))
        for seat in table.match.waiting_for:
            if table.members[table.seats[seat]].automated:
                due.append((self._move, table.step, seat, table.played[seat], None))
            elif turn_timer and not self._was_deserted:
                due.append((self._move, table.step, seat, table.played[seat], turn_timer.deadline))
        return due

    def _for_guide(self, table: Table) -> list[Job]:
        """The bots play their script, and do not think."""
        part = guidance.due(table)
        if part is None:
            return [(self._after, 0, LeaveGuide())]
        if isinstance(part, Note) or part.seat == LEARNER:
            return []
        if part.seat is None:
            return [(self._after, GUIDED_PAUSE, SkipTimer(table.step))]
        return [(self._scripted_move, table.step, part.seat, table.played[part.seat], part.actions)]

    async def _scripted_move(
        self, since: int, step: int, seat: Seat, played: int, actions: tuple[Action, ...]
    ) -> None:
        move = BotPlay(step, seat, played, tuple(map(msgspec.to_builtins, actions)))
        await self._after(since, GUIDED_PAUSE, move)

    async def _perform(self, job: Job, since: int) -> None:
        """Try until it succeeds. When the job is no longer due, `review` ends this."""
        method, *arguments = job
        clock, wait = self._services.clock, FIRST_RETRY
        while self._running.get(job) is asyncio.current_task():
            try:
                await method(since, *arguments)
                break
            except Fault:  # the room has logged it
                await clock.until(clock.now() + wait)
            except Refusal:
                # Usually another server was quicker. Its news comes in real time, whatever the clock does.
                await asyncio.sleep(wait / 1000)
            except Exception as error:
                self._services.job_log.error(f"The job {method.__name__} failed, and is tried again", error)
                await clock.until(clock.now() + wait)
            wait = min(2 * wait, LONGEST_RETRY)
        if self._running.get(job) is asyncio.current_task():
            del self._running[job]
            self.review(self._snapshot)

    async def _after(self, since: int, delay: int, command: Command) -> None:
        await self._services.clock.until(since + delay)
        await self._submit(command)

    async def _settle_claim(self, since: int, step: EndClaim | GrantClaim) -> None:
        due = step.due if isinstance(step, GrantClaim) else None
        await self._at(since, due or 0, step)

    async def _at(self, _since: int, moment: int, command: Command) -> None:
        await self._services.clock.until(moment)
        await self._submit(command, due=moment)

    async def _remind(self, _since: int, moment: int, deadline: int) -> None:
        await self._services.clock.until(moment)
        if self._services.clock.now() < deadline:
            await self._submit(Remind(moment), due=moment)

    async def _note_visit(self, _since: int, member: MemberId) -> None:
        await self._submit(NoteVisit(member))
        self._visitors.discard(member)

    async def _restart_timer(self, _since: int, step: int) -> None:
        await self._submit(RestartTimer(step))
        self._was_deserted = False

    async def _move(self, since: int, step: int, seat: Seat, played: int, overdue: int | None) -> None:
        clock = self._services.clock
        if overdue is not None:
            await clock.until(overdue)
        table = self._snapshot.table
        began = time.monotonic()
        plan = await self._plan(table, seat, PATIENCE)
        patience_left = PATIENCE - (time.monotonic() - began)
        if self._may_pause(table):
            await clock.until(since + _pause(table, plan))
        if match_of(self._snapshot.table).events != match_of(table).events:
            # Others have answered the same step meanwhile.
            plan = await self._plan(self._snapshot.table, seat, patience_left)
        move = BotPlay(step, seat, played, (msgspec.to_builtins(plan.action),), overdue)
        await self._submit(move, due=overdue or 0)

    def _may_pause(self, table: Table) -> bool:
        """A pause lets people follow a move. Over days there is none if nobody looks, or the move is late."""
        watched = bool(self._snapshot.present or self._snapshot.watchers)
        return not table.over_days or (watched and table.remaining(self._services.clock.now()) != 0)

    async def _plan(self, table: Table, seat: Seat, patience: float) -> Plan:
        level, bot_seed = table.seated[seat].level or "normal", Chance(table.bot_seed, seat).seed()
        return await self._services.bots.plan(match_of(table), seat, level, bot_seed, patience)


def _pause(table: Table, plan: Plan) -> int:
    """Against an hourglass a bot keeps its human pace, which is part of its strength."""
    return int(plan.pause * 1000 * (1.0 if table.hourglass else _SHARE_OF_PAUSE[table.bot_pace]))
