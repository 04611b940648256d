"""The chat and the reactions, as pages get them."""

import re
from contextlib import ExitStack

import pytest

from app.tables.commands.chat import React, Say
from app.tables.commands.hosting import ChangeSettings, Pause, Resume
from app.tables.commands.seating import Remove
from tests.support.absence import DONE, Devices, present
from tests.support.mirror import Mirror
from tests.support.party import Party
from tests.support.server import Server, eventually, sql
from tests.support.sockets import PageSocket


def counts(html):
    return [
        (reaction, int(count))
        for reaction, count in re.findall(r'data-reaction="(\w+)"\s+data-count="(\d+)"', html)
    ]


def named_spectator(devices, name):
    page = devices.open(name)
    assert page.do("join", name=name, sit=False) == DONE
    return page


def test_neither_events_nor_notices_nor_reactions_push_the_chat_out_and_it_does_not_push_them(server):
    party = Party(server, "da-luigi", 3).start()
    party.command(1, Say("Before it all"))
    party.play_until(lambda _: party.table.events > 70)
    for _ in range(35):
        party.command(0, Pause())
        party.command(0, Resume())
        server.clock.advance(11)
        party.command(0, React("gasp"))
        party.command(1, React("gasp"))
    before = Devices(party).shown(0, "log")
    assert "Before it all" in before
    for number in range(70):
        party.command(1, Say(f"Line {number}"))
    after = Devices(party).shown(0, "log")
    assert after.count("<q") == 60
    events = [log.count("<li") - log.count("data-line") for log in (before, after)]
    assert events[0] == events[1] > 0


def test_a_line_keeps_its_id_and_the_ids_tell_players_nothing_of_the_spectators_chat(server):
    party = Party(server).start()
    with Devices(party) as devices:
        player, fan = devices.open(0), named_spectator(devices, "Fan")
        for page in (player, fan, fan, player):
            assert page.do("say", text="Hello") == DONE
        live = re.findall(r'data-line="(\w+)"', "".join(player.frames))
        assert live == re.findall(r'data-line="(\w+)"', devices.shown(0, "log"))
        assert live == [f"p{number}" for number in range(1, len(live) + 1)]


@pytest.mark.parametrize("seated", [False, True])
def test_the_lines_of_someone_removed_vanish_from_open_pages_too(server, seated):
    party = Party(server)
    with Devices(party) as devices, PageSocket(server, f"/t/{party.code}?tv") as screen:
        mirror = Mirror(server.http.get(f"/t/{party.code}/tv").text)
        troll = devices.open("Troll")
        troll.do("join", name="Troll", sit=seated)
        assert troll.do("say", text="Rude words") == troll.do("react", reaction="laugh") == DONE
        party.command(1, Say("Kind words"))
        screen.until("Kind words")
        assert "Rude words" in "".join(screen.frames)
        party.command(0, Remove(2))
        screen.sync()
        for frame in screen.frames:
            mirror.apply(frame)
        for log in (mirror.html("log"), devices.shown(1, "log")):
            assert "Kind words" in log and "Rude words" not in log and not counts(log)
        assert troll.do("react", reaction="laugh") == ("refused", "The host has removed you from this table.")


def test_switching_the_spectators_chat_off_clears_it_from_open_pages(server):
    party = Party(server).start()
    with Devices(party) as devices:
        fan = named_spectator(devices, "Fan")
        fan.do("say", text="Psst")
        party.command(0, ChangeSettings({"gallery": False}))
        update = fan.sync()
        assert '<hx-partial hx-target="#log">' in update and "Psst" not in update
        assert fan.do("react", reaction="gasp")[0] == "refused"


def test_a_hundred_spectators_applaud_and_nobody_is_scolded_and_everyone_sees_the_count(sqlite_url):
    with Server(sqlite_url, rate_limits=True) as server, ExitStack() as stack:
        party = Party(server).start()
        devices = stack.enter_context(Devices(party))
        fans = [named_spectator(devices, f"Fan {number}") for number in range(100)]
        pages = (
            devices.open(0),
            stack.enter_context(PageSocket(server, f"/t/{party.code}?tv")),
            devices.open("x"),
        )
        assert [fan.do("react", reaction="applaud") for fan in fans] == [DONE] * 100
        for page in pages:
            page.until('data-count="100"')
        assert "Fan " not in "".join(frame for page in pages[:2] for frame in page.frames)
        assert counts(devices.shown(0, "log")) == [("applaud", 100)]
    [(stored,)] = sql(sqlite_url, "SELECT count(*) FROM entries WHERE body LIKE '%applaud%'")
    assert stored < 50


def test_one_persons_hammering_counts_for_little_and_leaves_them_their_chat(sqlite_url):
    with Server(sqlite_url, rate_limits=True) as server, Party(server).page(0) as page:
        assert [page.do("react", reaction="laugh") for _ in range(100)] == [DONE] * 100
        assert page.do("say", text="Sorry") == DONE
        eventually(lambda: page.sync() is None or len(counts("".join(page.frames))) > 1)
        assert 1 < counts("".join(page.frames))[-1][1] < 100


def test_reactions_add_up_by_kind_and_by_player_until_there_is_a_pause(server):
    party = Party(server)
    for seat, reaction in ((0, "laugh"), (1, "laugh"), (0, "gasp"), (0, "laugh")):
        party.command(seat, React(reaction))
    server.clock.advance(11)
    party.command(0, React("laugh"))
    assert counts(Devices(party).shown(0, "log")) == [("laugh", 1), ("gasp", 1), ("laugh", 2), ("laugh", 1)]


def test_reactions_on_two_servers_make_one_count(database_url):
    with Server(database_url) as one, Server(database_url, clock=one.clock) as two:
        party = Party(one)
        with Devices(party) as here, Devices(party.through(two)) as there:
            fans = [
                named_spectator(devices, name) for devices, name in ((here, "A"), (there, "B"), (there, "C"))
            ]
            assert [fan.do("react", reaction="gasp") for fan in fans] == [DONE] * 3
            assert "Spectators" in fans[0].until('data-count="3"')


def test_chat_is_text_has_a_limit_and_outlasts_a_restart(own_server):
    party = Party(own_server)
    with party.page(0) as page:
        assert page.do("say", text="<img src=x> 🥐") == page.do("react", reaction="laugh") == DONE
        assert page.do("say", text="x" * 301) == ("refused", "A message can have at most 300 characters.")
    own_server.restart()
    with party.page(1) as page:
        assert "&lt;img src=x&gt; 🥐" in page.first


def test_players_get_nothing_of_what_spectators_say_during_a_game(server):
    party = Party(server)
    with party.page(1) as player, party.page() as fan, party.page() as other_fan:
        assert fan.do("say", text="Who am I?")[0] == "refused"
        fan.do("join", name="Fan", sit=False)
        fan.do("say", text="Good luck")
        player.until("Good luck")
        party.start()
        player.until("starts the game")
        eventually(lambda: 2 in present(party))
        player.sync()
        fan.do("say", text="The lobster!")
        other_fan.until("The lobster!")
        assert player.sync() == ""
        for path, secret in ((f"/t/{party.code}?tv", None), (f"/w/{party.table.watch}", party.tokens[1])):
            with PageSocket(server, path, secret) as window:
                assert "The lobster!" not in window.first
        party.command(0, ChangeSettings({"gallery": False}))
        assert fan.do("say", text="Psst") == ("refused", "The host has switched off the spectators’ chat.")
