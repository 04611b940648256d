"""Millésime's show: the bids turn over, and a serve is counted."""

from pathlib import Path

import pytest

from tests.support.browser import at_step, seated
from tests.support.party import Party
from tests.support.server import eventually

FILM = (Path(__file__).parent.parent / "support/millesime_film.js").read_text("utf-8")
OF_A_KEYFRAME = {"offset", "computedOffset", "easing", "composite"}


def watch(visit, party, screen, motion="no-preference"):
    if screen == "tv":
        page = visit(f"{party.server.url}/t/{party.code}/tv", size=(1280, 720), reduced_motion=motion)
    else:
        page = seated(visit, party, 0, reduced_motion=motion)
    page.evaluate(FILM)
    return page


def film(page, name):
    eventually(lambda: page.evaluate("name => name in films", name))
    return page.evaluate("name => films[name]", name)


def bid(party):
    """Léa goes first, then Zoë, then Michał."""
    for seat, tiles in enumerate((["cidre", "champagne"], ["saumur", "saumur"], ["medoc", "pomerol"])):
        party.act(seat, "bid", tiles=tiles, jokers=0)


def serve(party):
    party.act(2, "take", tiles=["medoc", "pomerol"])
    party.act(0, "take", tiles=["cidre", "saumur"])
    for seat in (2, 0, 1):
        party.act(seat, "done")
    party.act(2, "serve", column=3, rows=[1, 2])


@pytest.mark.parametrize("screen", ["tv", "phone"])
def test_bids_turn_over_from_the_lowest_and_a_serve_is_lit_and_counted(server, visit, screen):
    party = Party(server, "millesime", 3).start()
    page = watch(visit, party, screen)
    bid(party)
    bids = film(page, "bids")
    assert bids[:4] == ["Zoë? Michał? Léa?", "Zoë? Michał Léa?", "Zoë Michał Léa?", "Zoë Michał Léa"]
    assert bids[-1] == "Léa Zoë Michał"

    serve(party)
    at_step(page, party.table.step)
    count = film(page, "serve")
    column, row = "table-3-1…table-3-4", "table-1-1…table-5-1"
    assert count[0] == "_ _ _"
    assert f"2 _ _ {column}" in count
    assert count[-1] == f"2 1 2 {column} {row}"
    assert set(page.evaluate("[...animated]")) - OF_A_KEYFRAME == {"opacity", "scale", "translate"}


def test_reduced_motion_gets_the_outcome_as_a_still(server, visit):
    party = Party(server, "millesime", 3).start()
    page = watch(visit, party, "phone", motion="reduce")
    bid(party)
    assert film(page, "bids") == ["Léa Zoë Michał"]
    serve(party)
    assert film(page, "serve") == ["2 1 2 table-3-1…table-3-4 table-1-1…table-5-1"]
