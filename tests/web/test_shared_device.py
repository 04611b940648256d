"""Several people on one device: who is shown, what is hidden, and who a message is from."""

import re

import msgspec
import pytest

from app.tables.sharing import HAND_OVER_WAIT
from engine.chance import Chance
from engine.values import Onlooker
from tests.support.party import NAMES, Party
from tests.support.server import Server
from tests.support.sockets import PageSocket
from tests.support.tablet import Tablet
from tests.web.test_secrets import disguise

BID = {"tiles": ["medoc", "cidre"], "jokers": 3}


def passing_to(tablet):
    found = re.search(r'id="take-(\d+)"', tablet.html("sharing"))
    return found and int(found[1])


def play_a_move(tablet, chance):
    """By the page's own lead. Gives whether the device had to be passed on."""
    if (member := passing_to(tablet)) is not None:
        tablet.take(member)
    match = tablet.party.table.match
    legal = match.game.legal(match.view(tablet.page.sender))
    tablet.play(**msgspec.to_builtins(chance.choice(legal)))
    return member is not None


def options_for(game):
    return {"reading_seconds": 0} if game == "garcon" else {}


def test_a_whole_game_is_led_by_the_page_and_passed_on_only_for_secrets(server, game):
    chance, passed_in = Chance("moves"), set()
    with Tablet(server, game, **options_for(game)) as tablet:
        tablet.party.start()
        while (match := tablet.party.table.match).result is None:
            if play_a_move(tablet, chance):
                passed_in.add(match.state.phase)
        assert passed_in == {"garcon": {"challenge", "solo"}, "da-luigi": set(), "millesime": {"bid"}}[game]
        assert "You win" not in tablet.html("board") and "hidden" in tablet.html("sharing")
        assert tablet.page.do("start")[0] == "done"
        assert tablet.seats == (0, 1, 2)
        assert [member.wins for member in tablet.party.table.seated] == [
            int(seat in match.result.winners) for seat in range(3)
        ]


def every_byte(tablet):
    """A page that has just been opened, where nobody has taken the device."""
    with tablet.party.page(0) as page:
        hints = [page.do("hint", sender=member) for member in range(3)]
        return page.first, hints, tablet.get(f"/t/{tablet.party.code}").text


def test_no_byte_depends_on_anybodys_secret_until_the_device_is_taken(server, game):
    chance, phases = Chance("disguises"), set()
    with Tablet(server, game, **options_for(game)) as tablet:
        tablet.page.do("set_house", rules={"hints": True})
        tablet.party.start()
        for move in range(90):
            match = tablet.party.table.match
            if match.result or (game == "millesime" and move > 2):
                break  # shown bids leave nothing that could be otherwise
            if move and (match.state.phase not in phases or move % 15 == 0 or game == "millesime"):
                phases.add(match.state.phase)
                true = every_byte(tablet)
                undo = disguise(tablet.party, Onlooker.SPECTATOR, chance)
                assert every_byte(tablet) == true, match.state.phase
                undo()
            play_a_move(tablet, chance)
    assert len(phases) >= (1 if game == "millesime" else 3)


def test_a_sealed_bid_leaves_the_page_with_the_answer_and_is_not_sealed_again_for_the_next(server):
    with Tablet(server, "millesime", people=2, phones=1) as tablet:
        tablet.party.start()
        tablet.take(0)
        assert tablet.page.do("pick", group="jokers", value="3", most=1)[0] == "done"
        sealing = {"id": "once", "sender": 0, "actions": [{"type": "bid", **BID}]}
        assert tablet.page.do("play", **sealing)[0] == "done"
        assert tablet.page.sender is None and passing_to(tablet) == 1
        assert "data-send" not in tablet.html("board")

        tablet.take(1)
        assert tablet.page.do("play", **sealing)[0] == "done"  # as after a lost answer
        assert tablet.party.get()["waiting_for"] == [1, 2]
        assert tablet.page.do("play", sender=2, actions=sealing["actions"])[0] == "refused"
        tablet.play("bid", **BID)
        assert passing_to(tablet) is None and "data-send" not in tablet.html("board")


def test_a_reload_draws_the_curtain_again(server):
    with Tablet(server, "millesime") as tablet:
        tablet.party.start()
        tablet.take(0)
        assert passing_to(tablet) is None
    with tablet:
        assert passing_to(tablet) == 0


def challenged(tablet):
    """Seat 0 challenges a tray of three. Gives its cards."""
    tablet.server.reseed("one")  # draws no Garçon card
    tablet.party.start()
    for seat in range(3):
        if seat in tablet.seats:
            tablet.play("order")
        else:
            tablet.party.act(seat, "order")
    tablet.play("challenge")
    return tablet.party.table.match.state.tray


def shows(tablet, cards):
    return {f"/{card}.svg" in tablet.html("board") for card in cards}


def test_the_sand_starts_when_the_holder_has_the_device(server):
    with Tablet(server, "garcon", reading_seconds=0) as tablet:
        cards = challenged(tablet)
        assert tablet.party.get()["options"]["naming"] == "spoken"
        server.clock.advance(3)
        assert tablet.party.get()["timer"] == {"remaining_ms": 40_000}
        assert passing_to(tablet) == 0 and shows(tablet, cards) == {False}
        assert tablet.page.do("take_device", sender=1)[0] == "refused"
        tablet.take(0)
        server.clock.advance(1)
        tablet.take(0)
        assert tablet.party.get()["timer"] == {"remaining_ms": 39_000}
        assert shows(tablet, cards) == {True}
        for card in cards:
            tablet.play("confirm", item=card)
        assert tablet.party.get()["view"]["recital"] is None


def test_nobody_can_stretch_the_wait_for_the_holder(server):
    with Tablet(server, "garcon", reading_seconds=0) as tablet:
        challenged(tablet)
        server.clock.advance(HAND_OVER_WAIT / 1000 + 5)
        tablet.take(0)
        assert tablet.party.get()["timer"] == {"remaining_ms": 35_000}


def test_part_of_the_team_names_from_elsewhere(server):
    with Tablet(server, "garcon", people=2, phones=1, reading_seconds=0) as tablet:
        first, *others = challenged(tablet)
        tablet.take(0)
        tablet.party.act(2, "name", text=first)
        for card in others:
            tablet.play("confirm", item=card)
        assert tablet.party.get()["view"]["recital"] is None


def test_when_the_holder_is_elsewhere_the_team_shares_the_field_at_once(server):
    with Tablet(server, "garcon", people=2, phones=1, reading_seconds=0) as tablet:
        server.reseed("one")
        tablet.party.start()
        tablet.play("order")
        tablet.play("order")
        cards = tablet.party.act(2, "challenge")["view"]["tray"]["cards"]
        assert passing_to(tablet) is None and shows(tablet, cards) == {False}
        server.clock.advance(1)
        assert tablet.party.get()["timer"] == {"remaining_ms": 39_000}
        assert tablet.page.sender == 0 and 'id="dish"' in tablet.html("board")
        tablet.play("give_up")
        assert tablet.page.sender == 1
        tablet.play("name", text=", ".join(cards))
        assert tablet.party.get()["view"]["recital"] is None


def test_a_naming_that_the_host_chose_is_kept(server):
    assert Tablet(server, "garcon", naming="pictures").party.get()["options"]["naming"] == "pictures"
    with Tablet(server, "millesime") as tablet:
        tablet.page.do("choose_game", game="garcon")
        assert tablet.party.get()["options"]["naming"] == "spoken"
        tablet.page.do("set_options", options={"naming": "typed"})
        tablet.page.do("add_to_device", name="Late")
        assert tablet.party.get()["options"]["naming"] == "typed"


@pytest.mark.parametrize(("game", "secret"), [("garcon", "Your bill"), ("da-luigi", " served<")])
def test_secrets_are_fetched_only_by_their_own_device(server, game, secret):
    tablet = Tablet(server, game, people=2, phones=1)
    party = tablet.party.start()
    assert secret in tablet.get(f"/t/{party.code}/secrets/1").text
    assert tablet.get(f"/t/{party.code}/secrets/2").status_code == 403
    assert tablet.get(f"/w/{party.table.watch}/secrets/1").status_code == 403
    assert server.http.get(f"/t/{party.code}/secrets/1", headers={"cookie": "seat=x"}).status_code == 403


def test_a_game_that_says_nothing_of_sharing_is_passed_on_for_every_turn(server, olives):
    with Tablet(server, "olives", people=2) as tablet:
        tablet.party.start()
        for member in (0, 1, 0):
            assert passing_to(tablet) == member
            tablet.take(member)
            tablet.play("take", olives=1)


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_seat_leaves_for_a_phone_in_mid_game_and_the_others_stay(sqlite_url, leaver):
    with Server(sqlite_url) as server:
        tablet = Tablet(server, "millesime")
        party = tablet.party.start()
        cookie = {"cookie": f"seat={tablet.token}"}
        made = server.http.post(f"/t/{party.code}/handover", data={"sender": leaver}, headers=cookie)
        link = re.search(r'data-share="(.*?)"', made.text)[1]
        assert NAMES[leaver] in made.text
        assert "The others stay on the shared device." in server.http.get(link).text
        assert server.http.post(link, headers={"cookie": "seat=phone"}).status_code == 303
        server.restart()
        staying = tuple(seat for seat in range(3) if seat != leaver)
        with tablet, PageSocket(server, f"/t/{party.code}", "phone") as phone:
            assert tablet.seats == staying and passing_to(tablet) == staying[0]
            assert phone.do("play", actions=[{"type": "bid", **BID}])[0] == "done"
            assert tablet.page.do("take_device", sender=leaver)[0] == "refused"
            assert (tablet.page if leaver else phone).do("pause")[0] == "done"
            assert (phone if leaver else tablet.page).do("resume")[0] == "refused"
            assert "is away" not in tablet.html("banners")
        home = server.http.get("/", headers={"cookie": f"seat={tablet.token}; tables={party.code}"})
        assert f"/t/{party.code}" in home.text


def test_each_person_chats_renames_and_leaves_for_themselves_and_the_host_keeps_their_powers(server):
    with Tablet(server, "da-luigi") as tablet:
        page = tablet.page
        assert page.do("say", text="Me first", sender="2")[0] == "done"
        assert re.search(r"Léa.*Me first", tablet.html("log").rpartition("<li")[2], re.DOTALL)
        assert page.do("rename", name="Misiek", sender=1)[0] == page.do("make_host", member=2)[0] == "done"
        assert page.do("leave", sender=1)[0] == "done"
        assert tablet.seats == (0, 1)
        assert page.do("add_to_device", name="misiek")[0] == "done"
        assert page.do("add_to_device", name="Zoë")[0] == "refused"
        assert page.do("start", sender=0)[0] == "done"
        assert [seat["name"] for seat in tablet.party.get()["seats"]] == ["Zoë", "Léa", "Misiek"]
        assert page.do("add_to_device", name="Late")[0] == "refused"


def test_everyone_on_a_device_is_present_while_it_is_and_ready_with_one_tap(server, olives):
    party = Party(server, "olives", 2)
    with party.page(1) as tablet, party.page(0) as host:
        assert tablet.do("add_to_device", name="Ola")[0] == "done"
        with party.page() as stranger:
            assert stranger.do("add_to_device", name="Nobody")[0] == "refused"
        party.start()
        assert host.do("stand_in", member=2)[0] == "refused"
        while (table := party.get())["status"] == "playing":
            [seat] = table["waiting_for"]
            move = {"step": table["step"], "sender": seat, "actions": [{"type": "take", "olives": 1}]}
            assert (tablet if seat else host).do("play", **move)[0] == "done"
        assert tablet.do("ready")[0] == "done"
        assert party.table.ready == {1, 2}


def together(server, names, **more):
    server.http.get("/together?game=garcon")
    return server.http.post("/together", data={"game": "garcon", "name": names, **more})


def test_names_on_the_home_page_lead_straight_to_the_game(server):
    code = together(server, ["Zoë", "", " Ola ", "Jonas", ""]).headers["location"].removeprefix("/t/")
    table = server.http.get(f"/api/tables/{code}").json()
    assert [seat["name"] for seat in table["seats"]] == ["Zoë", "Ola", "Jonas"]
    assert (table["status"], table["options"]["naming"]) == ("playing", "spoken")
    assert 'class="whose-turn"' in server.http.get(f"/t/{code}").text

    code = together(server, ["Zoë"], lobby="yes").headers["location"].removeprefix("/t/")
    assert server.http.get(f"/api/tables/{code}").json()["status"] == "lobby"


@pytest.mark.parametrize(
    ("names", "why"),
    [(["Zoë", ""], "more players"), (["Zoë", "ZOË"], "looks the same"), (["Zoë", "x" * 21], "at most 20")],
)
def test_names_that_will_not_do_come_back_with_the_reason(server, names, why):
    answer = together(server, names)
    assert answer.status_code == 422 and why in answer.text
    assert all(f'value="{name}"' in answer.text for name in names)


def test_a_half_made_purchase_shows_no_points_in_company(server):
    with Tablet(server, "da-luigi") as tablet:
        match = tablet.party.start().table.match
        tablet.page.sync()
        seat = tablet.page.sender
        buy = msgspec.to_builtins(match.game.legal(match.view(seat))[0])
        assert tablet.page.do("draft", actions=[buy])[0] == "done"
        tally = tablet.html(f"tally-{seat}")
        assert "served" in tally and "point" not in tally
