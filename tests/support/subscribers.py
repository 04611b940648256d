"""A party whose players are people, each with a device that gets notifications."""

from tests.support.party import NAMES, Party

OVER_DAYS = {"pace": "days"}


class Subscribers(Party):
    def __init__(self, server, service, game="da-luigi", players=2, *, settings=OVER_DAYS, like=None):
        """With `like`, the people of that party sit down at another table."""
        self.server = server
        self.tokens = like.tokens if like else [_new_person(server) for _ in range(players)]
        self.inboxes = like.inboxes if like else [service.subscribe(server, token) for token in self.tokens]
        table = {"game": game, "name": NAMES[0], "settings": settings}
        self.code = server.http.post("/api/tables", json=table, headers=self.headers(0)).json()["code"]
        for seat in range(1, len(self.tokens)):
            self.post("seats", seat, name=NAMES[seat]).raise_for_status()

    def play_turn(self, seat):
        """Move until this seat is no longer waited for. Gives the number of steps."""
        steps = 0
        while seat in (table := self.get(seat))["waiting_for"]:
            self.send(seat, table["legal"][0], step=table["step"]).raise_for_status()
            steps += 1
        return steps


def _new_person(server):
    return server.http.post("/api/people").json()["token"]
