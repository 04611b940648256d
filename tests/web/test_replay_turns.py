"""A replay goes by turns, and each has one whole caption."""

import re

import pytest

from engine import record
from tests.released import RECORDS
from tests.support.markup import element, link, text_of
from tests.support.party import Party


def replay_of(server, name):
    data = (RECORDS / f"{name}.json").read_bytes()
    return server.http.post("/r", files={"file": data}).headers["location"], record.read(data).match


def caption(page):
    return text_of(element(page, "caption"))


@pytest.mark.parametrize(
    ("name", "seat", "start"), [("da-luigi-full", "all", 0), ("millesime", 1, 50), ("garcon", "all", 140)]
)
def test_next_leads_by_captioned_turns_over_the_last_board_to_the_result(server, name, seat, start):
    address, match = replay_of(server, name)
    pages = [server.http.get(f"{address}?turn={start}&seat={seat}").text]
    while 'id="winner"' not in pages[-1]:
        pages.append(server.http.get(address + link(pages[-1], "next")).text)

    assert 10 < len(pages) < 0.7 * len(match.moves) - start
    for page in pages:
        lines = [text_of(line) for line in re.split(r"</p>|(?<=\.)\s", element(page, "caption"))]
        lines = [line for line in lines if line]
        assert lines and len(set(lines)) == len(lines)
    assert f"Move {len(match.moves)} of" in pages[-2]
    assert 'id="board"' in pages[-2]


@pytest.mark.parametrize("name", ["da-luigi-basic", "millesime", "garcon"])
def test_a_link_to_a_move_inside_a_turn_shows_that_move_and_leads_to_the_end_of_the_turn(server, name):
    address, _ = replay_of(server, name)
    inside = 0
    for move in range(1, 11):
        page = server.http.get(f"{address}?move={move}&seat=0").text
        assert f"Move {move} of" in page
        assert caption(page)
        turn = int(re.search(r"turn (\d+) of", page)[1])
        assert link(page, "back") == f"?turn={turn - 1}&seat=0"
        inside += link(page, "next") == f"?turn={turn}&seat=0"
    assert 0 < inside < 10


def test_all_the_bids_of_a_round_are_one_turn(server):
    address, match = replay_of(server, "millesime")
    page = server.http.get(f"{address}?turn=1").text
    assert caption(page).count(" bids ") == match.setup.seats
    assert "Round 1 · turn 1 of" in page


def test_several_transfers_are_told_in_brief_with_the_passes_before_them(server):
    party = Party(server, "millesime", rounds=2).start()
    party.act(0, "bid", tiles=["pomerol", "pomerol"], jokers=0)
    party.act(1, "bid", tiles=["cidre", "cidre"], jokers=0)
    party.act(0, "take", tiles=["pomerol", "pomerol"])
    party.act(0, "done")
    for _ in range(2):
        party.act(1, "transfer", owner=1, source="cidre", target="saumur")
    party.act(1, "done")
    party.play_until()
    told = caption(server.http.get(f"/r/{party.table.watch}/1?turn=3").text)
    assert told == "No transfer by Zoë. Michał moves bottles: Michał: Cidre→Saumur ×2."


def test_a_turn_of_da_luigi_tells_of_the_purchase_and_of_the_pushes(server):
    address, _ = replay_of(server, "da-luigi-full")
    told = caption(server.http.get(f"{address}?turn=5").text).replace("\u2060", "")
    assert told.startswith("Basile buys pasta, salad (1 clock). Pushed: 60→50. Handed out: pasta")


@pytest.mark.parametrize(
    ("query", "shown"), [("turn=-4", "The game begins"), ("turn=9999", "is over"), ("move=-1", "begins")]
)
def test_a_place_outside_the_game_is_its_nearest_end(server, query, shown):
    address, _ = replay_of(server, "millesime")
    assert shown in caption(server.http.get(f"{address}?{query}").text)


def test_a_game_that_was_not_played_is_told_apart_from_a_table_without_any(server):
    party = Party(server, "millesime", rounds=2).start()
    second = f"/r/{party.table.watch}/2"
    assert "No game has been finished" in server.http.get(second).text
    party.play_until()
    page = server.http.get(second)
    assert page.status_code == 404
    assert "none with that number" in page.text
