"""People at a table, through the JSON door."""

from uuid import uuid4

from engine.chance import Chance

NAMES = ("Zoë", "Michał", "Léa", "Jonas", "Ola")


class Party:
    def __init__(self, server, game="garcon", players=2, *, names=NAMES, **options):
        self.server = server
        opened = server.http.post("/api/tables", json={"game": game, "name": names[0], "options": options})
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
