"""People at a table, through the JSON interface."""

from copy import copy
from uuid import uuid4

from app.rooms.codes import key_of
from app.tables.commands.base import Caller
from engine.chance import Chance
from tests.support.sockets import JsonSocket, PageSocket

NAMES = ("Zoë", "Michał", "Léa", "Jonas", "Ola")


class Party:
    def __init__(self, server, game="garcon", players=2, *, names=NAMES, settings=None, set=None, **options):
        self.server = server
        body = {"game": game, "name": names[0], "options": options}
        body |= {key: value for key, value in (("settings", settings), ("set", set)) if value}
        opened = server.http.post("/api/tables", json=body)
        assert opened.status_code == 201, opened.text
        self.code, self.tokens = opened.json()["code"], [opened.json()["token"]]
        for name in names[1:players]:
            seated = self.post("seats", None, name=name)
            assert seated.status_code == 201, seated.text
            self.tokens.append(seated.json()["token"])

    def headers(self, seat):
        return {} if seat is None else {"authorization": f"Bearer {self.tokens[seat]}"}

    def post(self, call, seat=0, **body):
        return self.server.http.post(f"/api/tables/{self.code}/{call}", json=body, headers=self.headers(seat))

    def get(self, seat=None):
        table = self.server.http.get(f"/api/tables/{self.code}", headers=self.headers(seat))
        assert table.status_code == 200, table.text
        return table.json()

    def start(self, first_seat=0):
        started = self.post("start", first_seat=first_seat)
        assert started.status_code == 200, started.text
        return self

    def send(self, seat, action, *, step=None, id=None):
        """The raw answer, refused or not."""
        step = self.get()["step"] if step is None else step
        return self.post("actions", seat, id=id or uuid4().hex, step=step, action=action)

    def act(self, seat, type, **fields):
        answer = self.send(seat, {"type": type, **fields})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def command(self, seat, command):
        """What has no JSON call, such as a pause. Raises its refusal."""
        room = self.server.call(self.server.site.rooms.find(self.code))
        return self.server.call(room.submit(command, Caller(key_of(self.code, self.tokens[seat]))))

    def page(self, seat=None, **options):
        """A page's socket, for `with`."""
        return PageSocket(
            self.server, f"/t/{self.code}", None if seat is None else self.tokens[seat], **options
        )

    def socket(self, seat=None):
        return JsonSocket(self.server, self.code, None if seat is None else self.tokens[seat])

    def through(self, server):
        """The same people, on another server."""
        other = copy(self)
        other.server = server
        return other

    @property
    def table(self):
        return self.server.table(self.code)

    def play_until(self, done=lambda table: False, seed="moves"):
        """Random legal moves, until `done` holds for the spectator's table or the game is over."""
        chance = Chance(seed)
        while (table := self.get())["status"] == "playing" and not done(table):
            if not table["waiting_for"]:
                self.server.clock.advance(table["timer"]["remaining_ms"] / 1000)
                self.server.call(self.server.site.rooms.loaded[self.code].settle())
                continue
            seat = chance.choice(table["waiting_for"])
            answer = self.send(seat, chance.choice(self.get(seat)["legal"]), step=table["step"])
            assert answer.status_code == 200, answer.text
        return table


def in_recital(server, players=3, cards=3, **options):
    """A game of Garçon! in which a challenge has just begun; its challenger, and the cards on the tray."""
    party = Party(server, "garcon", players, reading_seconds=0, **options).start()
    while (view := party.get()["view"])["tray"]["count"] < cards or view["phase"] != "turn":
        party.act(view["turn"], {"turn": "order", "solo": "give_up"}[view["phase"]])
    return party, view["turn"], party.act(view["turn"], "challenge")["view"]["tray"]["cards"]


def refusal(response):
    return response.status_code, response.json()["error"]["code"]
