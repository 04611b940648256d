"""Trays and tables at the extremes, which the walks of `test_every_size.py` do not reach."""

import pytest

from app.web.render.scene import NO_INPUT, PendingInput
from app.web.render.table_info import Player
from engine.garcon.items import ITEMS
from tests.engine.garcon.table import alone, challenged, dealing, giving, ordered
from tests.support import sizes
from tests.support.browser import LONG_NAMES
from tests.support.party import Party
from tests.web.test_garcon_pages import board

PLAYERS = tuple(Player(seat, name, name[0]) for seat, name in enumerate((*LONG_NAMES, "Ola")))
_SHOW = """(html) => {
  document.getElementById("board").outerHTML = html;
  document.querySelectorAll("[data-seconds]").forEach((figure) => (figure.textContent = 120));
}"""


def tray(cards):
    return " ".join(list(ITEMS)[-cards:])


def picking(group, value):
    return PendingInput(picks=((group, (value,)),))


def situations(seats, cards):
    """A name, a table, the seat that looks at it, and what that seat has half chosen."""
    dishes = tray(cards)
    yield "turn", ordered(dishes, by=0, seats=seats), 0, NO_INPUT
    for naming in ("typed", "pictures"):
        table = challenged(dishes, seats=seats, naming=naming)
        table.say(1, "tea, milk, coffee, juice")
        yield naming, table, 1, NO_INPUT
        yield f"{naming}-giving-up", table, 1, picking("give-up", "asked")
    yield "listening", alone(dishes, seats=seats, naming="spoken"), 1, picking("mistake", "heard")
    yield "gift", giving(dishes, seats=seats), 0, picking("card", dishes.split()[0])
    table = dealing(dishes, seats=seats)
    yield "deal", table, 0, NO_INPUT
    while table.view().phase == "deal":
        table.play(0, "deal", item=table.view().tray.unnamed[0])
    yield "recap", table, table.view().turn, NO_INPUT


@pytest.mark.parametrize(("seats", "cards"), [(2, 3), (5, len(ITEMS))])
def test_the_shortest_and_the_longest_orders_fit(server, visit, seats, cards):
    party = Party(server).start()
    survey = sizes.Survey(visit(server.url), f"garcon-{cards}")
    survey.open(f"{server.url}/t/{party.code}", "de", party.tokens[0])
    for name, table, seat, pending in situations(seats, cards):
        if sizes.is_wanted(name):
            survey.page.evaluate(
                _SHOW, board(table.match, seat, pending=pending, players=PLAYERS, language="de")
            )
            survey.check(name, sizes.SMALLEST)
            assert survey.page.locator("#tray .dish").first.bounding_box()["width"] >= 20, name
    survey.assert_no_faults()
