"""The pages of a review: asking for it, its findings on the board, and playing on from one."""

import re
import time
from html import unescape

from app.review import reviews
from app.tables.commands.seating import AddBot
from tests.released import RECORDS
from tests.support.coached import coached
from tests.support.markup import element, link, text_of
from tests.support.party import Party


def finished(server, game="millesime", players=2, **options):
    party = Party(server, game, players, **options).start()
    party.play_until()
    return party, f"/r/{party.table.watch}/1"


def reviewed(server, address):
    give_up = time.monotonic() + 120
    while (page := server.http.get(address)).status_code == 202 and time.monotonic() < give_up:
        time.sleep(0.1)
    assert page.status_code == 200, page.text
    return page.text


def test_the_result_leads_the_loser_to_a_review_that_is_worked_out_only_then(server):
    party, replay = finished(server, "da-luigi", guests=3)
    loser = party.table.match.result.places.index(2)
    with party.page(loser) as lost, party.page(1 - loser) as won:
        assert text_of(element(lost.first, "why")) == "Why did I lose?"
        assert text_of(element(won.first, "why")) == "Review"
        address = link(lost.first, "why")
    assert "<polyline" not in server.http.get(replay).text

    waiting = server.http.get(address)
    assert (waiting.status_code, "<progress" in waiting.text) == (202, True)
    assert "The decisions of" in reviewed(server, address)
    assert "Whose game shall we go over?" in (unchosen := reviewed(server, f"{replay}/review"))
    assert "Show me" not in unchosen

    server.http.cookies.set("seat", party.tokens[loser])
    own = reviewed(server, f"{replay}/review")
    assert "Your decisions" in own and "Skill and luck" in own
    assert "Back to the table" not in unchosen
    assert "Play again" in server.http.get(link(own, "back"), follow_redirects=True).text
    assert re.search(r'aria-label="Round 2\. Chance to win: Zoë \d+%, Michał \d+%\."', own)
    slider = server.http.get(f"{replay}?turn=3").text
    assert slider.count("<polyline") == 2
    assert sum(map(int, re.findall(r"(\d+)%", text_of(element(slider, "legend"))))) in (99, 100, 101)


def test_each_finding_is_played_on_the_board_and_can_be_tried_against_bots(server):
    party, replay = finished(server, rounds=2)
    page = reviewed(server, f"{replay}/review?seat=1")
    findings = re.findall(r'href="([^"]*/review/\d+)"', page)
    assert 1 <= len(findings) <= 4
    for address in findings:
        shown = server.http.get(address).text
        before, played, other = (element(shown, f"frame-{name}") for name in ("before", "played", "other"))
        assert element(before, "board") != element(other, "board")
        assert element(played, "frame") != element(other, "frame")
        assert text_of(element(other, "caption"))

    move = int(findings[0].rpartition("/")[2])
    opened = server.http.post(f"{replay}/try", data={"move": move})
    table = server.table(opened.headers["location"].removeprefix("/t/"))
    assert table.practice and table.match.moves[:move] == party.table.match.moves[:move]
    assert [member.level for member in table.seated] == ["normal", None]
    assert 1 in table.match.waiting_for
    assert [member.name for member in table.seated] == ["Zoë", "Michał"]
    assert 'id="prompt" class="prompt"' in server.http.get(opened.headers["location"]).text
    with coached(server, opened.headers["location"], server.http.cookies["seat"]) as trying:
        trying.socket.do("hint")
        advised = re.fullmatch(r"As the review says: (.+)\.", trying.words.strip())[1]
    assert f"Better: {advised}." in text_of(server.http.get(findings[0]).text)


def test_a_move_is_tried_with_hints_against_bots_as_strong_as_those_at_the_table(server):
    party, replay = finished(server, "da-luigi", guests=3)
    party.command(0, AddBot("hard"))
    opened = server.http.post(f"{replay}/try", data={"move": 0})
    table = server.table(opened.headers["location"].removeprefix("/t/"))
    assert {member.level for member in table.seated} == {"hard", None}
    assert table.settings.hints


def test_a_brought_game_of_garcon_has_a_review_of_its_own(server):
    file = {"file": (RECORDS / "garcon.json").read_bytes()}
    replay = server.http.post("/r", files=file).headers["location"]
    page = reviewed(server, link(server.http.get(f"{replay}?seat=2").text, "to-review"))
    assert "Cards held in mind" in page and "Show me" not in page


def test_a_full_queue_is_said_in_words_and_the_page_keeps_asking(server, monkeypatch):
    _, replay = finished(server, rounds=2)
    monkeypatch.setattr(reviews, "MOST_QUEUED", 0)
    page = server.http.get(f"{replay}/review")
    assert page.status_code == 429
    assert "Many games are waiting" in unescape(element(page.text, "working"))


def test_a_move_that_the_game_lacks_is_refused_and_one_without_a_finding_leads_to_the_review(server):
    _, replay = finished(server, rounds=2)
    for move in (-1, 9999, "x"):
        assert server.http.post(f"{replay}/try", data={"move": move}).status_code == 422
    assert server.http.get(f"{replay}/review/9999").status_code == 404
    assert server.http.get(f"{replay}/review/0").headers["location"].startswith(f"{replay}/review?seat=")
