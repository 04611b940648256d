"""What a page is sent, piece by piece, must add up to the page that a reload would give."""

from contextlib import ExitStack
from itertools import count

from app.tables.commands.chat import Say
from app.tables.commands.seating import Rename
from tests.support.mirror import Mirror
from tests.support.party import Party
from tests.support.short_games import SHORT, SHORT_SEED

NAMES = ("100%", "%(0)b", '<b id="x">&')  # names are text, wherever they go


def reload(party, seat):
    cookie = "f" * 32 if seat is None else party.tokens[seat]
    return Mirror(party.server.http.get(f"/t/{party.code}", headers={"cookie": f"seat={cookie}"}).text)


def test_updates_add_up_to_a_fresh_page(server, game):
    server.reseed(SHORT_SEED)
    party, moves = Party(server, game, 3, names=NAMES, **SHORT.get(game, {})), count()
    with ExitStack() as stack:
        pages = {seat: (reload(party, seat), stack.enter_context(party.page(seat))) for seat in (0, 2, None)}

        def compare(table=None):
            move = next(moves)
            if move == 12:
                party.command(1, Rename("%s %d"))
            if move % 7 == 3:
                party.command(0, Say("50% off %(1)b"))
            for seat, (mirror, page) in pages.items():
                page.sync()
                while page.frames:
                    mirror.apply(page.frames.pop(0))
                if move < 25 or move % 20 == 0 or table is None:
                    fresh = reload(party, seat)
                    for id in ("board", "note", "banners", "sheets", "step"):
                        assert mirror.html(id) == fresh.html(id), (move, seat, id)
                    assert move in range(12, 20) or mirror.last_lines(2) == fresh.last_lines(2), (move, seat)

        compare()
        party.start().play_until(compare)
        compare()

    result = pages[None][0].html("board")
    assert all(
        f'<bdi translate="no">{name}</bdi>' in result for name in ("100%", "%s %d", '&lt;b id="x"&gt;&amp;')
    )


def test_a_move_sends_a_page_its_changes_and_not_its_frame(server, game):
    party = Party(server, game).start()
    with party.page(1) as page:
        party.send(0, party.get(0)["legal"][0])
        update = page.sync()
    assert 'id="sheets"' in page.first and 'id="sheets"' not in update
    assert 0 < len(update) < len(page.first)
