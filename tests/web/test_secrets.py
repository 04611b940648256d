"""Two games that differ only in what a viewer may not know give that viewer the same bytes."""

import re
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from app.tables.commands.hosting import ChangeSettings
from engine.chance import Chance
from engine.values import Onlooker
from tests.engine.test_random_play import audit_of
from tests.support.party import Party, in_recital, refusal
from tests.support.server import eventually
from tests.support.sockets import PageSocket


def every_byte(party, seat):
    """The first page, both sockets, JSON, errors, a hint and the record."""
    http, path = party.server.http, f"/api/tables/{party.code}"
    cookie = {"cookie": f"seat={'stranger' if seat is None else party.tokens[seat]}"}
    with party.page(seat) as page, party.socket(seat) as socket:
        answers = [page.do("hint"), page.do("play", actions=[{"type": "done"}], step=0)]
        got = [page.first, str(socket.first), str(answers), http.get(f"/t/{party.code}", headers=cookie).text]
    got += [http.get(path + call, headers=party.headers(seat)).text for call in ("", "/record")]
    # These sockets are watchers too, and are counted at a moment of the room's choosing.
    return [re.sub(r'<p class="watchers".*?</p>\s*', "", text, flags=re.DOTALL) for text in got]


def disguise(party, viewer, chance):
    """Change all secrets under the room's feet. Gives a way to undo that."""
    room = party.server.site.rooms.loaded[party.code]
    true = room.table

    async def put(table):
        room.log.table = table
        room.announce()

    state = audit_of(true.game).disguise(true.match.state, viewer, chance)
    setup = replace(true.match.setup, seed=chance.seed())
    assert state != true.match.state
    party.server.call(
        put(replace(true, match=replace(true.match, state=state, setup=setup), bot_seed=chance.seed()))
    )
    return lambda: party.server.call(put(true))


@pytest.mark.parametrize("seat", [0, None], ids=["player", "spectator"])
def test_no_byte_depends_on_a_secret(server, game, seat):
    party, chance = Party(server, game, 3).start(), Chance("disguises")
    party.command(0, ChangeSettings({"hints": True}))
    phases = set()
    with ExitStack() as stack:
        for player in range(3):  # so that nobody comes and goes
            stack.enter_context(party.socket(player))
        for _ in range(6):
            table = party.play_until(lambda table: table["view"]["phase"] not in phases or table["step"] > 60)
            if table["status"] != "playing" or table["view"]["phase"] in phases:
                break
            phases.add(table["view"]["phase"])
            if game == "millesime" and table["view"]["phase"] == "bid":
                party.act(1, "bid", tiles=["medoc", "cidre"], jokers=3)
            elif game == "millesime":
                continue  # shown bids leave nothing that could be otherwise
            true = every_byte(party, seat)
            undo = disguise(party, Onlooker.SPECTATOR if seat is None else seat, chance)
            assert every_byte(party, seat) == true
            undo()
    assert len(phases) >= 3


def test_other_decks_and_the_same_moves_give_the_same_stream(server):
    """Covered cards differ from seed to seed, and a reciter who comes late gets none of them."""
    streams, trays = [], []
    for seed in ("one", "five"):  # neither draws a Garçon card
        server.reseed(seed)
        party = Party(server, players=3, reading_seconds=0).start()
        for seat in range(3):
            party.act(seat, "order")
        trays.append(party.act(0, "challenge")["view"]["tray"]["cards"])
        with party.page(1) as page:
            page.do("play", id="1", actions=[{"type": "name", "text": "nothing"}])
            page.do("play", id="2", actions=[{"type": "give_up"}])
        text = "".join(page.frames + every_byte(party, 1))
        for mine in (party.code, party.code[:4], party.code[4:], party.table.watch):
            text = text.replace(mine, "")
        streams.append(text)
    assert set(trays[0]).isdisjoint(trays[1])
    assert streams[0] == streams[1]


def test_a_players_private_window_does_not_show_the_tray_that_they_may_not_see(server):
    party, challenger, cards = in_recital(server)
    assert all(f"/{card}.svg" in every_byte(party, challenger)[0] for card in cards)
    assert party.get()["view"]["tray"]["cards"] is None
    assert not any(f"/{card}.svg" in text for card in cards for text in every_byte(party, None))


def test_a_changed_bid_sends_the_others_nothing_on_the_json_socket(server):
    party = Party(server, "millesime", 3).start()
    party.command(0, ChangeSettings({"turn_seconds": 60}))
    with party.socket(1) as rival:
        party.act(0, "bid", tiles=["medoc", "cidre"], jokers=3)
        rival.until(lambda table: table["view"]["players"][0]["has_bid"])
        server.clock.advance(1)
        party.act(0, "bid", tiles=["pomerol", "saumur"], jokers=0)
        heard = len(rival.frames)
        rival.ask("")
        assert len(rival.frames) == heard + 1


def test_in_mid_game_there_is_no_record_and_no_replay(server, game):
    party = Party(server, game).start()
    assert refusal(server.http.get(f"/api/tables/{party.code}/record", headers=party.headers(0))) == (
        409,
        "no_record",
    )
    for path in ("1", "1/record", "0"):
        assert server.http.get(f"/r/{party.table.watch}/{path}").status_code == 404


def test_nothing_behind_the_watch_only_link_holds_the_rooms_code(olives, server):
    party = Party(server, "olives")
    watch = party.table.watch
    with PageSocket(server, f"/w/{watch}", "fan") as fan:
        assert fan.do("join", name="Fan")[1].startswith("This link is for watching")
        assert fan.do("join", name="Fan", sit=False)[0] == "done"
        assert fan.do("sit")[0] == fan.do("claim_seat", member=0)[0] == "refused"
        got = []
        for stage in (lambda: None, party.start, party.play_until):
            stage()
            for path in (
                f"/w/{watch}",
                f"/w/{watch}/tv",
                f"/s/{watch}",
                f"/r/{watch}/1",
                f"/r/{watch}/1/record",
                f"/join?code={watch}",
            ):
                page = server.http.get(path, headers={"cookie": "seat=fan"})
                got += [page.text, str(page.headers)]
        fan.sync()
    everything = "".join(got + fan.frames)
    assert "bit on the stone" in everything
    assert party.code not in everything and f">{party.code[:4]}<" not in everything


def test_a_hidden_code_is_shown_neither_in_the_lobby_nor_on_the_big_screen(server):
    party = Party(server)
    party.command(0, ChangeSettings({"hide_code": True}))
    for path in (f"/t/{party.code}", f"/t/{party.code}/tv"):
        page = server.http.get(path, headers={"cookie": f"seat={party.tokens[0]}"}).text
        assert party.code[:4] not in re.sub(r"<[^>]*>", "", page)
        assert "QR code" not in page


def test_the_big_screen_takes_no_seat_and_shows_no_secret_even_in_a_players_browser(server):
    party, challenger, cards = in_recital(server)
    with PageSocket(server, f"/t/{party.code}?tv", party.tokens[challenger]) as screen, party.page():
        assert not any(f"/{card}.svg" in screen.first for card in cards)
        assert screen.do("leave")[0] == "refused"
        assert eventually(lambda: server.site.rooms.loaded[party.code].snapshot.watchers) == 1
