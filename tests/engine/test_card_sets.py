import json
import pickle
from hashlib import sha256

import msgspec
import pytest
from msgspec.structs import replace

from engine import record, registry
from engine.arena import bot, play_out
from engine.card_sets import BadSet, CardSet
from engine.chance import Chance
from engine.match import Match, Setup
from engine.options import settle
from tests.support.card_sets import SPANISH, built, menu_with, random_menu, random_pile

GARCON, LUIGI = registry.games()["garcon"], registry.games()["da-luigi"]
GUESTS = ["30|wine|2"] * 24


def problems(game, lines, language="en", name=""):
    with pytest.raises(BadSet) as refused:
        built(game, lines, language, name)
    return [(problem.line, problem.code) for problem in refused.value.problems]


def setup(game, cards, seats=2, **options):
    return Setup(settle(game.options, options), seats, 0, "seed", cards)


def saved(game, cards, **options):
    match = play_out(game, setup(game, cards, **options), [bot(game, "normal")] * 2)
    return match, json.loads(
        json.dumps(record.to_json(record.Record(match, (record.Signature("A", True),) * 2)))
    )


def test_a_menu_is_refused_with_every_cause_and_its_line():
    lines = [
        "Crêpe", "Café||", "crepe", "Baguette|cheap", "|3", "Tisane|||café", "Thé|1,500|xy", "x" * 41,
        "???", "Caviar|1000000", "Sel\x00", "Eau|||" + ",".join(f"eau {n}" for n in range(13)),
    ]  # fmt: skip
    assert problems("garcon", lines, "French!", "n" * 61) == [
        (None, "bad_language"), (None, "long_title"), (3, "repeated"), (4, "bad_price"), (5, "no_name"),
        (6, "name_of_another"), (7, "ambiguous_price"), (7, "bad_picture"), (8, "long_name"),
        (9, "no_letters"), (10, "high_price"), (11, "control_characters"), (12, "too_many_names"),
    ]  # fmt: skip


@pytest.mark.parametrize(("dishes", "code"), [(11, "too_few"), (121, "too_many")])
def test_a_menu_has_from_12_to_120_dishes(dishes, code):
    assert problems("garcon", [f"dish {number}" for number in range(dishes)]) == [(None, code)]


@pytest.mark.parametrize(
    ("price", "texts"),
    [
        ("7.50", ["7.5", "7,50", "7,50 €", "€7.50", "7€50", "7,50\u00a0zł", "CHF 7.50", "US$7.50", "٧٫٥٠"]),
        ("7.00", ["7", "7,-", "7 euros", "7元", "７"]),
        ("1234.50", ["1 234,50", "1,234.50", "1.234,50", "1'234.50"]),
    ],
)
def test_prices_are_read_as_people_write_them(price, texts):
    assert {menu_with(f"sopa|{text}").cards[0][1] for text in texts} == {price}


def test_missing_prices_differ_from_each_other_and_from_the_given_ones():
    prices = [card[1] for card in menu_with("sopa|2", "pan", "sal|1.50").cards]
    assert len(set(prices)) == len(prices) == 15
    assert (prices[0], prices[2]) == ("2.00", "1.50")


def test_any_emoji_is_a_picture_also_beside_the_name():
    cards = menu_with("uno||👩🏽‍🍳", "🇲🇽 dos", "tres 3️⃣").cards
    assert [(name, picture) for name, _, picture, _ in cards[:3]] == [
        ("uno", "👩🏽‍🍳"),
        ("dos", "🇲🇽"),
        ("tres", "3️⃣"),
    ]


def test_guests_are_read_in_any_of_our_languages():
    lines = [
        "30 min|2x Wasser, Nudeln|3 Punkte|Zitrone",
        "60.0|🍕🍕 et pâtes|+1|2 kostki",
        "10|wino x2 + deser|0|-",
    ]
    assert built("da-luigi", lines + GUESTS).cards[:3] == (
        ("30", "water water pasta", "3", "lemon"),
        ("60", "pizza pizza pasta", "1", "cubes"),
        ("10", "wine wine dessert", "0", ""),
    )


def test_a_guest_who_could_not_be_seated_or_served_is_refused():
    lines = ["0|wine|1", "35|wine|1", "|wine|", "30||1", "30|11 dessert|1", "30|beer|-1|magic"]
    assert problems("da-luigi", lines) == [
        (None, "too_few"), (1, "bad_minutes"), (2, "bad_minutes"), (3, "no_minutes"), (3, "no_points"),
        (4, "bad_order"), (5, "bad_order"), (6, "bad_good"), (6, "bad_points"), (6, "bad_special"),
    ]  # fmt: skip


@pytest.mark.parametrize("guest", ["10|4 dessert|0|lemon", "60|water|20|friend", "10|4 dessert|0|cubes"])
def test_bots_finish_a_game_with_the_worst_piles_that_are_accepted(guest):
    match, _ = saved(LUIGI, built("da-luigi", [guest] * 24), edition="full")
    assert not match.state.pile


@pytest.mark.parametrize("language", ["en", "de", "fr", "pl"])
@pytest.mark.parametrize(("game", "id"), [(GARCON, "standard"), (GARCON, "children"), (LUIGI, "standard")])
def test_a_built_in_set_that_is_brought_back_is_the_same_set(game, id, language):
    sets = game.card_sets
    brought = sets.build(sets.rows(sets.built_in[id], language), language, "Ours")
    assert brought == CardSet(game=game.id, name="Ours", language=language, built_in=id)
    assert sets.is_sound(brought)
    assert sets.components(brought) == sets.components(sets.built_in[id])
    assert sets.components(sets.built_in["standard"]) == game.components


@pytest.mark.parametrize("seed", range(8))
def test_the_rows_of_any_set_build_it_again(seed):
    for game, cards in [
        (GARCON, random_menu(Chance("menu", seed))),
        (LUIGI, random_pile(Chance("pile", seed))),
    ]:
        assert game.card_sets.build(game.card_sets.rows(cards), cards.language) == cards


@pytest.mark.parametrize(
    ("game", "cards"), [(GARCON, built("garcon", SPANISH.split(), "es")), (LUIGI, built("da-luigi", GUESTS))]
)
def test_a_record_holds_its_set_and_is_refused_if_that_is_unsound(game, cards):
    match, file = saved(game, cards)
    assert record.from_json(file).match == match

    def signed(**changes):
        content = {key: value for key, value in file.items() if key != "checksum"}
        content["set"] = file["set"] | changes
        text = json.dumps(content, sort_keys=True, separators=(",", ":"))
        return content | {"checksum": sha256(text.encode()).hexdigest()}

    assert record.from_json(signed(name="Renamed")).match.setup.cards.name == "Renamed"
    first, *rest = file["set"]["cards"]
    for changes in [
        {"cards": rest}, {"cards": [first[:2], *rest]}, {"cards": [["", *first[1:]], *rest]}, {"cards": []},
        {"language": '"><'}, {"game": "millesime"}, {"built_in": "standard"}, {"name": "\u202e"},
    ]:  # fmt: skip
        with pytest.raises(record.BadRecord):
            record.from_json(signed(**changes))


def test_a_record_without_a_set_has_no_such_key():
    assert "set" not in saved(GARCON, None)[1]


@pytest.mark.parametrize(("game", "drawn"), [(GARCON, random_menu), (LUIGI, random_pile)])
def test_views_of_two_sets_differ_stay_small_and_reach_another_process_whole(game, drawn):
    one, other = (Match.begin(game, setup(game, drawn(Chance(seed)))).view(0) for seed in "ab")
    assert one != other
    assert msgspec.json.encode(one) != msgspec.json.encode(other)
    assert (
        len(msgspec.json.encode(one))
        < len(msgspec.json.encode(Match.begin(game, setup(game, None)).view(0))) + 99
    )
    copy = pickle.loads(pickle.dumps(one))
    assert game.sample(copy, Chance("s")) == game.sample(one, Chance("s"))


def test_the_hard_bot_copes_when_every_card_of_the_set_has_turned_up():
    small = setup(LUIGI, built("da-luigi", ["20|wine pizza|2|friend"] * 24), edition="full")
    assert play_out(LUIGI, replace(small, seed="hard"), [bot(LUIGI, "hard")] * 2).result
