"""What a move costs a phone's data plan."""

from benchmarks.mirror import script
from tests.support.party import Party
from tests.support.sockets import PageSocket
from tests.support.wire import Wire

BUDGET = 1000  # bytes on the wire, for each move and page


def test_a_move_sends_a_page_a_kilobyte_at_most_on_average(server, game):
    party = Party(server, game, 4, **({"reading_seconds": 0} if game == "garcon" else {})).start()
    with Wire(server.settings.port) as wire:
        wire.url = f"http://127.0.0.1:{wire.port}"
        with PageSocket(wire, f"/t/{party.code}", party.tokens[0]) as page:
            greeting, moves = wire.bytes_to_clients, 0
            for cue in script(party.table.match):
                assert party.send(cue.seat, cue.action).status_code == 200
                moves += 1
            page.until('id="winner"')
            assert len(page.frames) > moves / 2
            assert (wire.bytes_to_clients - greeting) / moves <= BUDGET
