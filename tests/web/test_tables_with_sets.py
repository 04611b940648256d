"""A set on a table: how it gets there, and that the pages show its cards and no other table's."""

import pytest
from msgspec.structs import replace

from app.tables.commands.card_sets import ChooseBuiltInSet, ChoosePreset, PutCards
from app.tables.commands.hosting import ChooseGame, SetOptions
from app.tables.refusal import Refusal
from app.web.pages.requests import read_request
from engine import registry
from engine.card_sets import Problem
from tests.support.card_sets import SPANISH, built
from tests.support.markup import element, text_of
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually

WORDS = built("garcon", SPANISH.split(), "es", "Semana 3")
MARKUP = built("garcon", [f'<b id="x{number}">&lt;%(a)s{{{{7}}}}' for number in range(12)], "ar", "<i>")
GUESTS = built("da-luigi", ["30|wine|17"] * 24)


def with_set(server, cards, players=2, **options):
    party = Party(server, cards.game, players, **options)
    party.command(0, PutCards("link", cards))
    return party


def page(party, seat=0):
    cookie = {"cookie": f"seat={party.tokens[seat]}"}
    return party.server.http.get(f"/t/{party.code}", headers=cookie).text


def test_only_the_host_puts_a_set_on_and_only_a_sound_one_of_this_game(server):
    party = Party(server)
    for seat, cards, code in [
        (1, WORDS, "host_only"),
        (0, GUESTS, "set_of_another_game"),
        (0, replace(WORDS, cards=WORDS.cards[:3]), "malformed"),
    ]:
        with pytest.raises(Refusal, match=code):
            party.command(seat, PutCards("link", cards))
    with pytest.raises(Refusal, match="malformed"):
        read_request({"do": "put_cards", "cards": {"game": "garcon", "built_in": "children"}}, None)
    with pytest.raises(Refusal, match="not_lobby"):
        party.start().command(0, PutCards("link", WORDS))


def test_a_set_stays_with_its_game_until_it_is_taken_off(server):
    party = with_set(server, WORDS)
    party.command(0, ChooseGame("millesime"))
    assert party.table.cards is None
    party.command(0, ChooseGame("garcon"))
    assert party.table.cards == WORDS
    party.command(0, ChooseBuiltInSet("standard"))
    assert party.table.cards is None


def test_the_children_preset_brings_its_menu_and_the_next_preset_takes_it_away(server):
    party = Party(server)
    usual = party.get()["options"]
    party.command(0, ChoosePreset("children"))
    assert party.table.cards.built_in == "children"
    assert party.get()["options"] == {
        "naming": "pictures",
        "hourglass_seconds": 90,
        "reading_seconds": 5,
        "aloud": "on",
    }
    party.command(0, ChoosePreset("normal"))
    assert (party.table.cards, party.get()["options"]) == (None, usual)


def test_with_cards_of_ones_own_a_preset_sets_only_the_times(server):
    party = Party(server)
    usual = party.get()["options"]
    party.command(0, PutCards("link", WORDS))
    party.command(0, ChoosePreset("children"))
    assert party.table.cards == WORDS
    assert party.get()["options"] == usual | {"hourglass_seconds": 90, "reading_seconds": 5}
    with party.page(0) as page:
        assert text_of(element(page.first, "preset-children")) == "Children 90 s"


def test_too_few_guests_for_the_seats_are_refused_at_the_start(server):
    party = with_set(server, GUESTS, players=3)
    assert refusal(party.post("start")) == (409, "too_few_cards")
    party.command(0, SetOptions({"guests": 8}))
    party.start().act(0, "welcome")
    assert "17 points" in page(party)


def test_two_tables_with_the_same_ids_show_and_match_their_own_cards_also_after_a_restart(server):
    parties = []
    for cards in (WORDS, MARKUP):
        server.reseed("same")
        parties.append(with_set(server, cards, naming="pictures", reading_seconds=0, garcons=1).start())
        top = parties[-1].act(0, "order")["view"]["tray"]["top"]
        parties[-1].act(1, "order")
        parties[-1].act(0, "challenge")
    server.restart()
    word = WORDS.cards[int(top[1:]) - 1][0]
    assert [party.act(1, "name", text=word)["view"]["tray"]["named"] for party in parties] == [[top], []]
    parties[1].act(1, "pick", item=top)
    words, markup = (page(party, 1) for party in parties)
    assert f'names: <bdi lang="es" translate="no">{word}</bdi>' in words
    assert word not in markup
    assert "&lt;b id=&#34;x1&#34;&gt;&amp;lt;%(a)s{{7}}" in markup
    assert '<b id="x' not in markup


@pytest.mark.parametrize("cards", [WORDS, GUESTS], ids=lambda cards: cards.game)
def test_the_record_opens_on_an_empty_server(server, tmp_path, cards):
    party = with_set(server, cards, **({"garcons": 2} if cards is WORDS else {"guests": 3})).start()
    party.play_until()
    file = server.http.get(f"/api/tables/{party.code}/record").content
    with Server(f"sqlite:///{tmp_path}/empty.sqlite3") as empty:
        replay = empty.http.post("/r", files={"file": file}, follow_redirects=True)
    assert replay.status_code == 200
    assert ("zanahoria" if cards is WORDS else "Da Luigi") in replay.text


def test_a_bot_recites_in_the_words_of_the_set(server):
    server.reseed("same")
    party = with_set(server, WORDS, players=1, reading_seconds=0, garcons=1)
    party.post("bots", level="normal")
    party.start(first_seat=1)
    with party.socket(0) as socket:
        server.clock.advance(2)
        top = socket.until(lambda table: table["waiting_for"] == [0])["view"]["tray"]["top"]
        party.act(0, "challenge")
        server.clock.advance(10)  # longer than the bot's pause, and well within the hourglass
        eventually(lambda: party.get(0)["view"]["recap"])
    assert party.get(0)["view"]["recap"]["named"] == [{"item": top, "seat": 1}]


def test_a_game_that_is_tried_again_keeps_its_set(server):
    party = with_set(server, GUESTS, guests=3).start()
    party.play_until()
    opened = server.http.post(f"/r/{party.table.watch}/1/try", data={"move": 2})
    assert server.table(opened.headers["location"].removeprefix("/t/")).match.setup.cards == GUESTS


PROBLEMS = {
    "garcon": "no_name long_name no_letters too_many_names bad_price ambiguous_price high_price bad_picture "
    "repeated name_of_another too_few too_many bad_language long_title control_characters",
    "da-luigi": "no_minutes bad_minutes bad_good bad_order no_points bad_points bad_special",
}


@pytest.mark.parametrize("cards", [MARKUP, GUESTS], ids=lambda cards: cards.game)
def test_a_sets_cards_and_problems_are_drawn_as_text(server, cards):
    game, templates = registry.games()[cards.game], server.site.templates["fr"]
    values = {"text": "<b id=", "other": "<b id=", "line": 2, "count": 3, "fewest": 4, "most": 5}
    problem = templates.macros("parts/card_sets").problem
    sentences = {problem(game, Problem(1, code, values)).strip() for code in PROBLEMS[game.id].split()}
    drawn = templates.of_game(game, "sets").cards(cards)
    assert len(sentences - {""}) == len(PROBLEMS[game.id].split())
    assert drawn.count("<li>") == len(cards.cards)
    assert "<b id=" not in "".join([*sentences, drawn])
