"""People who come and go, and their devices."""

import re
from contextlib import ExitStack

from tests.support.mirror import Mirror
from tests.support.server import eventually
from tests.support.sockets import PageSocket

DONE = ("done", "")


def words(html):
    return " ".join(re.sub(r"<[^>]*>", "", html).split())


def present(party):
    return party.server.call(party.server.site.rooms.find(party.code)).snapshot.present


def let_calls_lapse(party, still_here):
    """Whoever has only used the JSON interface stops counting as present."""
    party.server.clock.advance(61)
    eventually(lambda: present(party) == still_here)


class Devices(ExitStack):
    """The pages that are open at one table, by seat or by the name of a new device."""

    def __init__(self, party):
        super().__init__()
        self.party = party

    def open(self, who):
        party = self.party
        return self.enter_context(PageSocket(party.server, f"/t/{party.code}", self._secret(who)))

    def only(self, *seats):
        """These players open their pages, and all others are away."""
        pages = [self.open(seat) for seat in seats]
        let_calls_lapse(self.party, set(seats))
        return pages

    def shown(self, who, id="banners"):
        page = self.party.server.http.get(
            f"/t/{self.party.code}", headers={"cookie": f"seat={self._secret(who)}"}
        )
        return Mirror(page.text).html(id)

    def claim(self, device, member):
        """The device's page, and the number that it shows."""
        page = self.open(device)
        assert page.do("claim_seat", member=member) == DONE
        number = re.search(r"<b>(\d{4})</b>", self.shown(device))
        return page, number and number[1]

    def seat_of(self, who):
        table = self.party.server.http.get(
            f"/api/tables/{self.party.code}", headers={"authorization": f"Bearer {self._secret(who)}"}
        )
        return table.json().get("you")

    def pass_hosting(self, heir):
        self.party.server.clock.advance(30)
        eventually(lambda: self.party.table.host == heir)

    def _secret(self, who):
        return self.party.tokens[who] if isinstance(who, int) else who
