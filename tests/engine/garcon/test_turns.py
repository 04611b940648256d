from pathlib import Path

import msgspec
import pytest

from engine.errors import Malformed
from engine.garcon import GAME
from engine.garcon.events import Ordered
from engine.garcon.items import MENU
from engine.garcon.menu import USUAL
from engine.match import Match, Setup
from engine.options import settle
from engine.values import Onlooker
from tests.engine.garcon.table import Table, alone, challenged, dealing, giving, ordered, refused

PICTURES = Path(__file__).parents[3] / "static/pictures/menu"


def begin(seed, first=None):
    return Match.begin(GAME, Setup(settle(GAME.options, {}), 4, first, seed))


def test_g1_one_shuffled_deck_of_55_dishes_and_5_garcons():
    deck = begin("a").state.deck
    assert (len(deck), deck.count("garcon"), len(set(deck))) == (60, 5, 56)
    assert deck == begin("a").state.deck != begin("b").state.deck


def test_g2_every_price_is_different():
    assert sorted(item.price for item in MENU) == list(range(150, 2851, 50))
    assert (USUAL.price["tea"], USUAL.price["lobster"]) == (250, 2850)


def test_g2_every_dish_has_a_picture_of_its_own():
    pictures = {path.stem: path.read_text() for path in PICTURES.iterdir()}
    assert pictures.keys() == USUAL.price.keys()
    assert len(set(pictures.values())) == 55


def test_g3_the_named_player_starts_or_one_drawn_by_lot():
    assert begin("a", first=2).waiting_for == (2,)
    assert {begin(str(seed)).waiting_for for seed in range(30)} == {(0,), (1,), (2,), (3,)}


def test_g4_the_player_on_turn_orders_or_challenges():
    table = ordered("tea")
    assert [action.type for action in GAME.legal(table.view(1))] == ["order", "challenge"]
    with refused("not_your_turn"):
        table.play(2, "order")
    with refused("wrong_phase"):
        table.say(1, "tea")


def test_g5_an_order_is_announced_and_the_turn_passes_left():
    table = Table("tea pizza soup")
    assert table.play(0, "order") == [Ordered(0, "tea")]
    assert table.match.waiting_for == (1,)
    table.order(2)
    assert table.match.waiting_for == (0,)


@pytest.mark.parametrize("viewer", [0, 1, Onlooker.SPECTATOR])
def test_g6_only_the_top_card_can_be_seen(viewer):
    view = ordered("lobster pizza").view(viewer)
    assert msgspec.to_builtins(view.tray) == {"count": 2, "top": "pizza", "cards": None, "named": ()}
    assert b"lobster" not in msgspec.json.encode(view)


def test_g7_a_new_card_gets_its_reading_time():
    table = ordered("tea", reading_seconds=3)
    assert (table.view().reading, table.match.timer, table.match.waiting_for) == ("card", 3, ())
    with refused("wrong_phase"):
        table.play(1, "order")
    table.time_up()
    assert (table.view().phase, table.match.timer, table.match.waiting_for) == ("turn", None, (1,))


def test_g7_the_recap_gets_twice_that():
    table = ordered("tea", reading_seconds=3)
    table.time_up()
    table.play(1, "challenge")
    table.say(0, "tea")
    assert (table.view().phase, table.view().reading, table.match.timer) == ("reading", "recap", 6)


def test_g7_without_reading_time_there_is_no_reading():
    assert ordered("tea", reading_seconds=0).view().phase == "turn"


def test_g7_the_reading_time_is_from_0_to_10_and_2_by_default():
    assert settle(GAME.options, {})["reading_seconds"] == 2
    assert ordered("tea", reading_seconds=10).match.timer == 10
    with pytest.raises(Malformed):
        Table(reading_seconds=11)


def test_g19_the_fourth_garcon_does_not_end_the_game():
    table = Table("garcon", garcons=3)
    table.order()
    assert (table.view().garcons, table.match.result) == (4, None)


def test_g19_the_fifth_garcon_ends_the_game_and_its_penalty_counts():
    table = alone("lobster", garcons=4, bills=["", "pizza", "tea"])
    assert table.match.result is None
    table.play(0, "give_up")
    assert (table.match.result.scores, table.match.result.winners) == ((2850, 2400, 250), (2,))


def test_g19_its_gifts_count_too():
    table = giving("lobster", garcons=4, bills=["tea", "", "pizza"])
    table.play(0, "gift", item="lobster", seat=1)
    assert table.match.result.winners == (0,)


def test_g19_equal_bills_share_the_place():
    table = Table("garcon", garcons=4, bills=["milk tea", "pizza", "cola"])
    table.order()
    assert (table.match.result.winners, table.match.result.places) == ((0, 2), (1, 3, 1))


def test_g20_bills_lie_face_down_until_the_end():
    table = Table("garcon", seats=2, garcons=4, bills=["tea", "milk pizza"])
    assert msgspec.to_builtins(table.view(0).bills) == (
        {"count": 1, "cards": ("tea",), "total": 250},
        {"count": 2, "cards": None, "total": None},
    )
    assert [bill.total for bill in table.view().bills] == [None, None]
    assert [bill.total for bill in table.view(Onlooker.ALL_SEEING).bills] == [250, 2600]
    table.order()
    assert [bill.cards for bill in table.view().bills] == [("tea",), ("pizza", "milk")]


def test_g20_the_recap_shows_until_the_next_card_is_drawn():
    table = challenged("tea pizza")
    table.say(1, "tea, soup")
    assert table.view().recap is None
    table.time_up()
    assert msgspec.to_builtins(table.view().recap) == {
        "cards": ("pizza", "tea"),
        "got": ({"item": "pizza", "seat": 2},),
        "seat": 0,
        "solo": False,
        "ending": "time_up",
        "named": ({"item": "tea", "seat": 1},),
        "misses": ((), ("soup",), ()),
    }
    table.order()
    assert table.view().recap is None


def test_g23_the_hourglass_is_an_option():
    assert challenged("tea").match.timer == 40
    assert alone("tea", hourglass_seconds=120).match.timer == 120
    assert dealing("tea pizza").match.timer is None
    with pytest.raises(Malformed):
        Table(hourglass_seconds=9)


def test_the_view_as_json():
    table = challenged("tea pizza soup", bills=["", "milk", "fish"])
    table.say(1, "tea, crab")
    assert msgspec.json.decode(msgspec.json.encode(table.view(1))) == {
        "you": 1,
        "options": {"naming": "typed", "hourglass_seconds": 40, "reading_seconds": 0},
        "phase": "challenge",
        "reading": None,
        "round": 1,
        "turn": 0,
        "deck": 55,
        "garcons": 0,
        "tray": {"count": 3, "top": None, "cards": None, "named": ["tea"]},
        "recital": {
            "holders": [0],
            "reciters": [1, 2],
            "out": [],
            "misses": [[], ["crab"], []],
            "named": [{"item": "tea", "seat": 1}],
        },
        "deal_to": None,
        "recap": None,
        "bills": [
            {"count": 0, "cards": None, "total": None},
            {"count": 1, "cards": ["milk"], "total": 200},
            {"count": 1, "cards": None, "total": None},
        ],
        "dishes_named": [0, 1, 0],
    }


def test_the_menu_as_json():
    names = {"en": "Tea", "pl": "Herbata", "de": "Tee", "fr": "Thé"}
    menu = msgspec.to_builtins(GAME.components)["menu"]
    assert {"id": "tea", "price": 250, "course": "drinks", "names": names} in menu


@pytest.mark.parametrize(
    "sent",
    [
        {"type": "say", "items": ["tea"]},
        {"type": "time_up"},
        {"type": "pick", "item": "garcon"},
        {"type": "deal", "item": 3},
        {"type": "gift", "item": "tea", "seat": -1},
        {"type": "name"},
        {"type": "name", "text": "x" * 201},
        {"type": "name", "text": "tea\0"},
        {"type": "name", "text": "tea\ud800"},
    ],
)
def test_nonsense_is_malformed(sent):
    with pytest.raises(Malformed):
        GAME.parse(sent)
