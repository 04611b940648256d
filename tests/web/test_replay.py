"""The record of a game, and its replay."""

import codecs
import json
import re
from dataclasses import replace
from hashlib import sha256

import pytest

from engine import record, registry
from engine.chance import Chance
from engine.timeline import CHECKPOINT_EVERY
from tests.released import RECORDS
from tests.support.long_games import long_record
from tests.support.party import Party
from tests.support.server import Server

SAVED = (RECORDS / "da-luigi-full.json").read_bytes()
CONTENT = json.loads(SAVED)


def upload(server, data):
    return server.http.post("/r", files={"file": ("game.json", data)})


def edited(**changes):
    return json.dumps(CONTENT | changes).encode()


def resealed(**changes):
    """Edited by someone who also works out the checksum, as docs/api.md describes it."""
    content = {key: value for key, value in CONTENT.items() if key != "checksum"} | changes
    checksum = sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    return json.dumps(content | {"checksum": checksum}).encode()


def test_a_record_replays_and_holds_no_chat_token_or_replaced_bid(server):
    party = Party(server, "millesime", rounds=2).start()
    party.act(0, "bid", tiles=["medoc", "cidre"], jokers=7)
    party.act(0, "bid", tiles=["saumur", "pomerol"], jokers=0)
    party.act(1, "bid", tiles=["medoc", "medoc"], jokers=0)
    with party.page(0) as page:
        page.do("say", text="Santé")
    result = party.play_until()["result"]
    with party.page(0) as page:
        replay = re.search(r"/r/\w+/1", page.first)[0]
    server.reseed("rematch")
    party.start()  # a rematch does not take it away
    file = server.http.get(f"/api/tables/{party.code}/record")

    assert (file.json()["format"], file.json()["rules"]) == (1, 1)
    assert [move["action"]["tiles"] for move in file.json()["moves"][:2]] == [
        ["pomerol", "saumur"],
        ["medoc", "medoc"],
    ]
    secrets = ("Sant", party.code, Chance("rematch", 0).seed(), Chance("rematch", 1).seed(), *party.tokens)
    assert not any(secret in file.text for secret in secrets)
    assert list(record.read(file.content).match.result.scores) == result["scores"]
    assert server.http.get(f"{replay}/record").content == file.content


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + SAVED,
        json.dumps(CONTENT, indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
        json.dumps(CONTENT, indent="\t", ensure_ascii=False).replace("\n", "\r").encode(),
        json.dumps(CONTENT, ensure_ascii=False).encode("utf-16"),
    ],
    ids=["bom", "crlf", "tabs", "utf-16"],
)
def test_a_record_opens_the_same_however_it_was_saved(server, data):
    link = upload(server, data).headers["location"]
    assert server.http.get(f"{link}/record").json() == CONTENT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(SAVED[: len(SAVED) // 2], "cut short", id="cut"),
        pytest.param(SAVED.strip()[:-1], "cut short", id="last brace"),
        pytest.param(edited(seed="0" * 32), "edited", id="seed"),
        pytest.param(edited(seats=CONTENT["seats"][::-1]), "edited", id="names"),
        pytest.param(edited(moves=7), "edited", id="shape"),
        pytest.param(resealed(moves=CONTENT["moves"][1:]), "edited", id="illegal"),
        pytest.param(resealed(moves=CONTENT["moves"][:-1]), "edited", id="unfinished"),
        pytest.param(resealed(first_seat=-1), "edited", id="seat"),
        pytest.param(resealed(seats=[{"name": "\0", "bot": False}] * 3), "control characters", id="nul"),
        pytest.param(edited(format=2), "newer release", id="format"),
        pytest.param(edited(rules=99), "newer release", id="rules"),
        pytest.param(SAVED + b" " * 2**20, "too large", id="oversized"),
        pytest.param(SAVED.ljust(2**20 + 1), "too large", id="a byte too long"),
        pytest.param(b"\x89PNG\r\n", "not the record", id="picture"),
        pytest.param(b"[" * 100_000, "not the record", id="nested"),
        pytest.param(b"", "not the record", id="empty"),
    ],
)
def test_a_damaged_record_gets_a_message_that_names_the_cause(server, data, cause):
    page = upload(server, data)
    assert page.status_code in (413, 422)
    assert cause in page.text


def test_a_brought_record_has_a_replay_after_a_restart_and_no_room(own_server):
    link = upload(own_server, SAVED).headers["location"]
    own_server.restart()
    assert f"Move 5 of {len(CONTENT['moves'])}" in own_server.http.get(f"{link}?move=5&seat=1").text
    assert 'id="winner"' in own_server.http.get(f"{link}?move=99999&seat=nobody").text
    assert own_server.http.get(f"/w/{link.split('/')[2]}").status_code == 404


def test_a_record_with_more_moves_than_a_table_now_allows_opens(server):
    link = upload(server, json.dumps(record.to_json(long_record(5200)))).headers["location"]
    assert "Move 5199 of 5200" in server.http.get(f"{link}?move=5199").text


def test_a_record_is_replayed_once_for_its_upload_and_once_after_a_restart(sqlite_url, monkeypatch):
    game, applied = registry.games()["da-luigi"], []
    counting = replace(game, apply=lambda *move: applied.append(move) or game.apply(*move))
    monkeypatch.setattr(registry, "VERSIONS", [counting])
    moves = len(CONTENT["moves"])

    def step_back_from_the_end():
        for move in (moves, moves - 1):
            assert f"Move {move} of" in server.http.get(f"{link}?move={move}").text

    with Server(sqlite_url) as server:
        link = upload(server, SAVED).headers["location"]
        step_back_from_the_end()
        assert moves <= len(applied) < moves + 2 * CHECKPOINT_EVERY
        server.restart()
        applied.clear()
        step_back_from_the_end()
        assert moves <= len(applied) < moves + 2 * CHECKPOINT_EVERY


def test_a_replay_shows_a_seat_only_what_it_saw_or_else_everything(server):
    data = (RECORDS / "garcon.json").read_bytes()
    link = upload(server, data).headers["location"]
    move, match = next(
        (move, match)
        for move, match in enumerate(record.read(data).positions())
        if match.view(0).phase == "challenge" and not match.view(0).tray.named
    )
    holder = match.view(0).turn
    card = match.view(holder).tray.cards[0]
    pages = {
        seat: server.http.get(f"{link}?move={move}&seat={seat}").text
        for seat in (holder, (holder + 1) % 3, "all")
    }
    assert [f"/{card}.svg" in page for page in pages.values()] == [True, False, True]


def test_a_record_of_exactly_the_largest_size_opens(server):
    assert upload(server, SAVED.ljust(2**20)).status_code == 303
