"""Two people who share one device, and play through its page."""

import json
import re
from contextlib import suppress

import msgspec

from app.store.database import Unavailable
from app.tables import entries
from app.tables.folded_log import FoldedLog
from app.tables.sharing import turn_among
from tests.faults.table import STEP, Table

SEATS = (0, 1)
_ANSWER = re.compile(r'<i id="answer"[^>]* data-id="([^"]*)" data-verdict="(\w+)"')


class SharedTable(Table):
    """A script cannot read a board, so it looks up in the log what is legal at the step that it is shown."""

    def __init__(self, *table, logs):
        super().__init__(*table)
        self._logs, self._log = logs, None
        self._step = self._unanswered = None

    @property
    def over(self):
        table = self._log and self._log.table
        return table and table.status == "finished" and table.step == max(self.page_steps, default=0)

    async def _play(self, _seat):
        await self.network.keep_connected(f"/t/{self.party.code}/ws", self._use_page, self.party.tokens[0])

    async def _use_page(self, socket):
        greeting = await self._receive(socket)
        if step := STEP.search(greeting):
            self.greetings.add((int(step[1]), '"do":"take_device"' in greeting))
        with suppress(Unavailable):
            while True:
                if move := self._unanswered:
                    stored = await self._ask(socket, move)
                    self._note_answer(
                        move["id"], (move["sender"], move["step"], *move["actions"]), stored=stored
                    )
                    self._unanswered = None
                await self._choose(socket)

    async def _choose(self, socket):
        table = await self._stored_table()
        turn = turn_among(table.match, SEATS)
        if table.status == "finished" and self.rematch:
            await self._start_again()
        elif turn is None or table.step != self._step:
            await self._receive(socket)
        else:
            await self._think()
            stamp = {"id": self._new_id(turn.seat), "step": table.step, "sender": turn.seat}
            if not turn.hand_over or await self._ask(socket, stamp | {"do": "take_device"}):
                action = self._chance.choice(table.game.legal(table.match.view(turn.seat)))
                self._unanswered = stamp | {"do": "play", "actions": [msgspec.to_builtins(action)]}

    async def _ask(self, socket, message):
        """Whether it was done."""
        await socket.send(json.dumps(message))
        while not (answer := _ANSWER.search(await self._receive(socket))):
            pass
        if answer[2] in ("again", "closed"):
            raise ConnectionError
        assert answer[1] == message["id"]
        return answer[2] == "done"

    async def _receive(self, socket):
        html = await self.network.receive(socket)
        if step := STEP.search(html):
            self._step = int(step[1])
        return html

    async def _stored_table(self):
        code = self.party.code
        rows = await self._logs.read(code, self._log.seq if self._log else 1)
        self._log = self._log or FoldedLog(code, entries.first_table(entries.decode(rows[0][1])))
        for _ in self._log.reading(rows):
            pass
        return self._log.table
