"""A move counts once, whatever happens on the way."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.party import Party, in_recital, refusal
from tests.support.server import sql


def all_at_once(calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def first_move(party):
    seat = party.get()["waiting_for"][0]
    table = party.get(seat)
    return seat, table["legal"][0], table["step"]


def test_four_names_at_once_all_count(own_server):
    party, challenger, cards = in_recital(own_server, players=5, cards=5)
    step, team = party.get()["step"], [seat for seat in range(5) if seat != challenger]
    names = {
        item["id"]: item["names"]["en"]
        for item in own_server.http.get("/api/games/garcon").json()["components"]["menu"]
    }
    answers = all_at_once(
        [
            lambda seat=seat, card=card: party.send(seat, {"type": "name", "text": names[card]}, step=step)
            for seat, card in zip(team, cards, strict=False)
        ]
    )
    assert [answer.status_code for answer in answers] == [200] * 4
    assert sorted(party.get()["view"]["tray"]["named"]) == sorted(cards[:4])
    assert party.get()["step"] == step


def test_four_bids_at_once_all_count(own_server):
    party = Party(own_server, "millesime", 4).start()
    step, bid = party.get()["step"], {"type": "bid", "tiles": ["medoc", "cidre"], "jokers": 0}
    answers = all_at_once([lambda seat=seat: party.send(seat, bid, step=step) for seat in range(4)])
    assert [answer.status_code for answer in answers] == [200] * 4
    assert len(party.get()["view"]["pool"]) == 8


def test_a_move_sent_again_happens_once_after_a_restart_too(own_server, game):
    party = Party(own_server, game).start()
    seat, action, step = first_move(party)
    answers = all_at_once([lambda: party.send(seat, action, step=step, id="click")] * 2)
    assert [answer.status_code for answer in answers] == [200, 200]
    own_server.restart()
    assert party.send(seat, action, step=step, id="click").status_code == 200
    assert sum(party.table.played) == 1
    assert refusal(party.send(seat, action, step=step + 1, id="click")) == (409, "id_reused")


def test_a_page_that_sends_again_after_reconnecting_moves_once(server, game):
    party = Party(server, game).start()
    seat, action, step = first_move(party)
    for _ in range(2):
        with party.page(seat) as page:
            assert page.do("play", actions=[action], step=step, id="click") == ("done", "")
    assert sum(party.table.played) == 1


def test_ids_belong_to_their_sender_and_a_refused_one_is_forgotten(server):
    party = Party(server, reading_seconds=0).start()
    assert refusal(party.send(0, {"type": "challenge"}, id="1")) == (409, "empty_tray")
    assert party.send(0, {"type": "order"}, id="1").status_code == 200
    assert party.send(1, {"type": "order"}, id="1").status_code == 200
    assert party.table.played == (1, 1)


def test_a_late_click_is_stale_for_pages_and_programs(server, game):
    party = Party(server, game).start()
    seat, action, step = first_move(party)
    now = party.play_until(lambda table: table["step"] >= step + 2)
    assert refusal(party.send(seat, action, step=step)) == (409, "stale")
    with party.page(seat) as page:
        assert page.do("play", actions=[action], step=step) == ("refused", "Too late: the game has moved on.")
        assert page.step == now["step"]
    assert party.get() == now


def test_a_refusal_is_explained_in_the_senders_language_and_changes_nothing(server, game):
    party = Party(server, game).start()
    party.play_until(lambda table: len(table["waiting_for"]) == 1 and table["view"]["phase"] != "bid")
    seat, action, step = first_move(party)
    before = party.table
    with party.page(1 - seat, language="pl") as page:
        assert page.do("play", actions=[action]) == ("refused", "To nie twoja kolej.")
    headers = party.headers(1 - seat) | {"accept-language": "de-AT,en;q=0.5"}
    answer = server.http.post(
        f"/api/tables/{party.code}/actions", json={"id": "x", "step": step, "action": action}, headers=headers
    )
    assert answer.json() == {"error": {"code": "not_your_turn", "message": "Du bist nicht am Zug."}}
    assert party.table is before


def test_spectators_and_removed_players_can_neither_move_nor_host(server, game):
    party = Party(server, game, 3).start(first_seat=1)
    action, step = party.get(1)["legal"][0], party.get()["step"]
    with party.page(0) as host, party.page(1) as removed, party.page() as spectator:
        assert spectator.do("join", name="Ola", sit=False)[0] == "done"
        assert host.do("remove", member=1)[0] == "done"
        before = party.table
        for page in (removed, spectator):
            assert page.do("play", actions=[action], step=step)[0] == "refused"
            for command in ("pause", "start", "to_lobby", "sit"):
                assert page.do(command)[0] == "refused"
            assert page.do("remove", member=0) == ("refused", "Only the host can do that.")
        assert removed.do("say", text="Let me in")[0] == "refused"
    assert refusal(party.send(1, action)) == (403, "removed")
    assert refusal(party.send(None, action)) == (403, "not_seated")
    assert (
        refusal(party.post("start", None))
        == refusal(party.post("bots", 2, level="easy"))
        == (403, "host_only")
    )
    assert party.get(1)["you"] is None
    assert party.table is before


def test_no_client_can_send_what_only_the_room_may(server):
    party, challenger, _ = in_recital(server)
    table = party.table
    with party.page(0) as host:
        assert host.do("time_up", deadline=table.timer.deadline)[0] == "refused"
        assert host.do("bot_play", seat=1, played=0, actions=[{"type": "give_up"}])[0] == "refused"
        assert refusal(party.send(challenger, {"type": "time_up"})) == (422, "malformed")
        assert party.table is table
        host.do("to_lobby")
        assert host.do("start", seed="mine", whim="mine")[0] == "done"
    assert "mine" not in (party.table.match.setup.seed, party.table.bot_seed)


def test_a_restart_puts_everyone_back_where_they_were(own_server, game):
    party = Party(own_server, game, 3).start()
    party.play_until(lambda table: table["step"] > 25)
    before = [party.get(seat) for seat in (0, 1, 2, None)]
    own_server.restart()
    assert [party.get(seat) for seat in (0, 1, 2, None)] == before


def test_the_log_holds_resolved_actions_and_no_token(own_server):
    party, challenger, _ = in_recital(own_server, players=2)
    party.act(1 - challenger, "name", text="Thé, żółw")
    log = "".join(body for (body,) in sql(own_server.settings.database_url, "SELECT body FROM entries"))
    assert log.isascii()
    assert '["tea",null]' in log
    assert not any(secret in log for secret in ("Th\\u00e9", *party.tokens))


def test_an_entry_from_a_newer_release_is_an_error_and_never_skipped(own_server):
    party = Party(own_server)
    body = """{"format": 1, "at": 0, "by": 0, "command": {"do": "juggle"}}"""
    sql(own_server.settings.database_url, f"INSERT INTO entries VALUES ('{party.code}', 3, 0, 0, '{body}')")
    assert refusal(party.post("start")) == (503, "unreadable_table")
    own_server.restart()
    assert "newer release" in own_server.http.get(f"/t/{party.code}").text
