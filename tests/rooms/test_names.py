"""What a player may be called."""

import json

import pytest
from msgspec.structs import replace

from engine import record
from tests.released import RECORDS
from tests.support.absence import DONE
from tests.support.party import Party, refusal

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name", ["Łucja", "李明", "O'Neil", "<b>x</b>", '"&amp;%(x)s', "مريم", "می\u200cخواهم", FAMILY * 20]
)
def test_a_name_is_kept_as_typed_and_shown_as_text(server, name):
    party = Party(server, names=("Zoë", name))
    assert [seat["name"] for seat in party.get()["seats"]] == ["Zoë", name]
    escaped = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    escaped = escaped.replace("'", "&#39;").replace('"', "&#34;")
    with party.page(0) as page:
        assert f'<bdi translate="no">{escaped}</bdi>' in page.first
        assert "<b>x</b>" not in page.first


@pytest.mark.parametrize("twin", ["anna ", "ANNA", "A nna", "An\u200bna", "Аnna", "Ａｎｎａ"])
def test_a_look_alike_is_asked_for_another_name(server, twin):
    party = Party(server, players=1, names=["Anna"])
    assert refusal(party.post("seats", None, name=twin)) == (409, "name_taken")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_missing"),
        (" \u200d\u3164", "name_missing"),
        ("x" * 21, "name_too_long"),
        ("Z" + "\u0301" * 30, "name_too_long"),
        ("a\0b", "control_characters"),
        ("a\nb", "control_characters"),
        ("\u202e", "name_missing"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(server, name, code):
    assert refusal(Party(server).post("seats", None, name=name)) == (422, code)


@pytest.mark.parametrize("mark", "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
def test_direction_marks_in_pasted_names_and_chat_are_dropped(server, mark):
    party = Party(server, names=(f"{mark} Zoë{mark}", "x" * 20 + mark))
    with party.page(0) as page:
        assert page.do("say", text=f"{mark}+33 6{mark} 12") == page.do("rename", name=f"Zo{mark}é") == DONE
        assert page.do("say", text=mark) == ("refused", "Write something first.")
    assert [seat["name"] for seat in party.get()["seats"]] == ["Zoé", "x" * 20]
    assert "+33 6 12" in "".join(page.frames) and mark not in "".join(page.frames)


@pytest.mark.parametrize(("name", "status"), [("\u200f مريم\u200e", 303), ("a\u202eb", 422), (" a", 422)])
def test_a_record_opens_with_any_name_that_a_release_could_have_stored(server, name, status):
    saved = record.read((RECORDS / "garcon.json").read_bytes())
    seats = (replace(saved.seats[0], name=name), *saved.seats[1:])
    file = json.dumps(record.to_json(replace(saved, seats=seats)))
    assert server.http.post("/r", files={"file": file}).status_code == status
