"""The tables of one person or one browser: in JSON, on the home page, and as "Next table"."""

import re
from html import unescape
from uuid import uuid4

from app.store.database import Unavailable
from app.tables.commands.hosting import ChangeSettings, Pause
from app.tables.commands.naming import NameTable
from app.tables.commands.playing import Ready
from app.tables.commands.seating import Leave
from app.web.pages import my_tables
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually, sql

HOUR = 3600


def new_person(server):
    return server.http.post("/api/people").json()["token"]


def joined(server, token, game="olives", **more):
    """A table of Zoë's, at which this person has seat 1."""
    party = Party(server, game, 1, **more)
    party.tokens.append(token)
    assert party.post("seats", 1, name="Me").status_code == 201
    return party


def listed(server, token):
    answer = server.http.get("/api/me/tables", headers={"authorization": f"Bearer {token}"})
    assert answer.status_code == 200, answer.text
    return answer.json()


def get(server, path, secret, *codes, **headers):
    server.http.cookies.clear()
    return server.http.get(path, headers={"cookie": f"seat={secret}; tables={'.'.join(codes)}"} | headers)


def rows(page):
    found = re.findall(r'<a id="table-.*?>(.*?)</a>', page.text, re.DOTALL)
    plain = (re.sub(r"<[^>]+>", "", re.sub("</b>|</span>", " ", row)) for row in found)
    return [" ".join(unescape(row).split()) for row in plain]


def days(seconds):
    return {"pace": "days", "turn_seconds": seconds}


def test_the_tables_that_wait_lead_by_their_deadlines_and_finished_games_come_last(olives, server):
    me = new_person(server)
    finished = joined(server, me, olives=2).start()
    live = joined(server, me).start(1)
    later = joined(server, me, "millesime", settings=days(72 * HOUR)).start()
    sooner = joined(server, me, "millesime", settings=days(20 * HOUR)).start()
    paused = joined(server, me).start(1)
    paused.command(0, Pause())
    finished.act(0, "take", olives=2)
    sooner.command(0, NameTable("<i>Jeudi"))
    server.clock.advance(HOUR / 2)

    tables = listed(server, me)
    assert [(table["code"], table["status"], table["your_turn"]) for table in tables] == [
        (sooner.code, "playing", True),
        (later.code, "playing", True),
        (live.code, "playing", True),
        (paused.code, "playing", False),
        (finished.code, "finished", False),
    ]
    assert tables[0]["remaining_ms"] == 19.5 * HOUR * 1000
    assert (tables[0]["game"], tables[0]["you"], tables[0]["players"]) == ("millesime", 1, ["Zoë", "Me"])

    home = get(server, "/", me)
    assert "<title>(3) " in home.text
    assert rows(home)[0] == "<i>Jeudi Millésime with Zoë Your turn · round 1 · 19 h left"
    assert [row.split(" · ")[0] for row in rows(home)[3:]] == [
        "Olives with Zoë Paused",
        "Olives with Zoë You won",
    ]


def test_a_slow_lobby_says_who_has_to_start_once_enough_have_sat_down(server):
    host, guest = new_person(server), new_person(server)
    table = {"game": "da-luigi", "name": "Zoë", "settings": days(HOUR)}
    code = server.http.post("/api/tables", json=table, headers={"authorization": f"Bearer {host}"}).json()[
        "code"
    ]
    assert "Lobby" in rows(get(server, "/", host))[0]
    server.http.post(
        f"/api/tables/{code}/seats", json={"name": "Me"}, headers={"authorization": f"Bearer {guest}"}
    )
    assert "You can start the game" in rows(get(server, "/", host))[0]
    assert "Waiting for Zoë to start" in rows(get(server, "/", guest))[0]


def test_over_days_the_list_tells_the_host_who_wants_to_play_again(server):
    me = new_person(server)
    party = joined(server, me, "millesime", settings=days(0), rounds=2).start()
    party.play_until()
    assert "again" not in rows(get(server, "/", party.tokens[0], party.code))[0]
    party.command(1, Ready())
    assert "Me wants to play again" in rows(get(server, "/", party.tokens[0], party.code))[0]
    assert "Waiting for Zoë to start" in rows(get(server, "/", me))[0]


def test_a_practice_game_is_listed_as_one_and_names_no_bot(server):
    me = new_person(server)
    opened = server.http.post(
        "/", data={"game": "da-luigi", "learn": "yes"}, headers={"cookie": f"seat={me}"}
    )
    [row] = rows(get(server, "/", me, opened.headers["location"].removeprefix("/t/")))
    assert row.startswith("Da Luigi Practice Your turn")


def test_a_call_shows_on_any_server_before_its_summary_is_stored(olives, database_url):
    async def hold_back(changes):
        raise Unavailable

    with Server(database_url) as one, Server(database_url, clock=one.clock) as other:
        for server in (one, other):
            server.site.rooms.services.summarizer.hooks.append(hold_back)
        me = new_person(one)
        assert listed(other, me) == []
        party = joined(one, me, olives=1000)
        assert [table["status"] for table in listed(other, me)] == ["lobby"]
        party.start()
        for seat in (0, 1, 0):
            party.act(seat, "take", olives=1)
            assert [listed(server, me)[0]["your_turn"] for server in (one, other)] == [seat == 0] * 2
        one.http.delete(f"/api/tables/{party.code}", headers=party.headers(0))
        assert listed(other, me) == []


def test_only_a_persons_token_has_tables(server):
    assert refusal(server.http.get("/api/me/tables")) == (401, "unknown_token")
    assert refusal(server.http.get("/api/me/tables", headers=Party(server).headers(0))) == (
        401,
        "unknown_token",
    )


def test_a_browser_that_is_nobody_has_its_cookies_tables_and_no_log_is_read_for_them(sqlite_url, monkeypatch):
    monkeypatch.setattr(my_tables, "ROWS", 10)
    with Server(sqlite_url) as server:
        for _ in range(14):
            server.http.post("/", data={"game": "millesime", "name": "Zoë"})
        server.http.get(f"/t/{Party(server).code}")  # only looked at
        cookies = dict(server.http.cookies)
        eventually(lambda: sql(sqlite_url, "SELECT count(*), sum(seq) FROM summaries") == [(15, 16)])
        server.stop()
        sql(sqlite_url, "UPDATE entries SET body = 'unreadable'")
        server.start().http.cookies.update(cookies)
        assert len(rows(server.http.get("/"))) == 10
        assert len(rows(server.http.get("/?all=1"))) == 14


def test_someone_who_left_or_never_sat_sees_no_row_and_a_hidden_code_is_in_none(server):
    party = Party(server, players=3)
    party.command(0, ChangeSettings({"hide_code": True}))
    party.command(2, Leave())
    for secret in (party.tokens[2], uuid4().hex):
        assert rows(get(server, "/", secret, party.code)) == []
    for path in ("/", "/my-tables/list"):
        page = get(server, path, party.tokens[1], party.code)
        assert f'href="/s/{party.table.watch}"' in page.text
        assert party.code not in page.text


def test_an_open_home_page_is_sent_its_list_only_when_that_has_changed(olives, server, monkeypatch):
    monkeypatch.setattr(my_tables, "wall_time", lambda: 0)  # or a new minute could begin
    party = Party(server, "olives", olives=1000).start()
    ask = lambda **headers: get(server, "/my-tables/list", party.tokens[1], party.code, **headers)  # noqa: E731
    first = ask()
    assert "Waiting for Zoë" in rows(first)[0]
    known = {"if-none-match": first.headers["etag"]}
    assert ask(**known).status_code == 304
    party.act(0, "take", olives=1)
    assert "Your turn" in rows(ask(**known))[0]


def test_next_table_leads_to_the_most_urgent_other_but_never_out_of_a_live_game_to_a_slow_one(olives, server):
    me = new_person(server)
    first, second, third = (
        joined(server, me, "millesime", settings=days(hours * HOUR)).start() for hours in (1, 2, 3)
    )
    live = joined(server, me).start()

    def after(party):
        page = get(server, f"/my-tables/next?after={party.table.watch}", me).text
        return re.search(r'data-turns="(\d)"', page)[1], re.findall(r'href="/t/(\w+)"', page)

    assert after(first) == ("2", [second.code])
    assert after(third) == ("2", [first.code])
    assert after(live) == ("3", [])
    other_live = joined(server, me).start(1)
    assert after(live) == ("4", [other_live.code])


def test_next_table_never_calls_anyone_to_a_live_game_against_bots(olives, server):
    me = new_person(server)
    here = joined(server, me).start()
    cookie = {"cookie": f"seat={me}"}
    opened = server.http.post("/", data={"game": "da-luigi", "learn": "yes"}, headers=cookie)
    code = opened.headers["location"].removeprefix("/t/")
    page = get(server, f"/my-tables/next?after={here.table.watch}", me, code).text
    assert 'data-turns="1"' in page and "Next table" not in page


def test_the_home_page_offers_the_name_used_among_people_and_never_that_of_a_lesson(olives, server):
    me = new_person(server)
    opened = server.http.post(
        "/", data={"game": "da-luigi", "learn": "yes"}, headers={"cookie": f"seat={me}"}
    )
    lesson = opened.headers["location"].removeprefix("/t/")
    assert 'data-own-name=""' in get(server, "/", me, lesson).text
    assert 'data-own-name="Me"' in get(server, "/", me, lesson, joined(server, me).code).text
