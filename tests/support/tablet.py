"""Several people on one device, without a browser."""

from app.rooms.codes import key_of
from app.tables.sharing import shared_seats
from tests.support.mirror import Mirror
from tests.support.party import NAMES, Party


class Tablet:
    """Seat 0 and the next `people - 1` share it; `phones` more sit elsewhere. Use it with `with`."""

    def __init__(self, server, game, people=3, phones=0, **options):
        self.party = Party(server, game, 1, **options)
        self.server, self.token = server, self.party.tokens[0]
        with self.party.page(0) as page:
            for name in NAMES[1:people]:
                assert page.do("add_to_device", name=name)[0] == "done"
        self.party.tokens += [None] * (people - 1)
        for name in NAMES[people : people + phones]:
            self.party.tokens.append(self.party.post("seats", None, name=name).json()["token"])

    def __enter__(self):
        self._mirror = Mirror(self.get(f"/t/{self.party.code}").text)
        self.page = self.party.page(0).__enter__()
        return self

    def __exit__(self, *_):
        self.page.__exit__()

    @property
    def seats(self):
        return shared_seats(self.party.table, key_of(self.party.code, self.token))

    def get(self, path):
        return self.server.http.get(path, headers={"cookie": f"seat={self.token}"})

    def html(self, id):
        self.page.sync()
        while self.page.frames:
            self._mirror.apply(self.page.frames.pop(0))
        return self._mirror.html(id)

    def play(self, type, **fields):
        """As whoever the page shows."""
        self.page.sync()
        assert self.page.do("play", actions=[{"type": type, **fields}]) == ("done", "")

    def take(self, member):
        self.page.sync()
        assert self.page.do("take_device", sender=member) == ("done", "")
