from itertools import combinations

import msgspec
import pytest
from rapidfuzz.distance import OSA

from engine.garcon.events import Missed, Named, NotOnMenu
from engine.garcon.menu import MENU, PRICE
from engine.garcon.names import NAMES
from engine.garcon.spelling import item_meant, items_meant, plain, spellings
from tests.engine.garcon.table import challenged, refused

EVERY_NAME = [(name, item) for language in NAMES.values() for item in language for name in language[item]]
EVERY_SPELLING = {(spelling, item) for name, item in EVERY_NAME for spelling in spellings(name)}


def slips(word):
    for at in range(len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + "q" + word[at:]
        yield word[:at] + "q" + word[at + 1 :]
        yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]


def test_g21_text_is_matched_against_the_whole_menu():
    assert challenged("tea").say(1, "lobstr") == [Missed(1, "lobster")]


def test_g21_a_slip_between_two_dishes_is_neither_whatever_the_tray_holds():
    assert (item_meant("melon"), item_meant("lemon")) == ("watermelon", "lemon")
    assert challenged("lemon").say(1, "memon") == [NotOnMenu(1)]


def test_g21_an_exact_name_wins_over_a_near_one():
    assert (item_meant("du ice"), item_meant("duice")) == ("ice-cream", "juice")


@pytest.mark.parametrize(
    ("item", "texts"),
    [
        (
            "tea",
            ["TEA", " tea! ", "thé", "the", "the tea", "le thé", "lethé", "herbatę", "ｔｅａ", "the\u0301"],
        ),
        ("cheese", ["Käse", "kase", "Kaese", "der Käse", "dem Käse", "żółty ser", "zolty ser", "du fromage"]),
        ("bread", ["Weißbrot", "WEISSBROT", "Weibrot", "Weßibrot", "a loaf"]),
        ("steak", ["bœuf", "boeuf", "BŒUF", "l’entrecôte", "meats"]),
        (
            "ice-cream",
            ["icecream", "ice-cream", "ice\u00a0cream", "ice\u3000cream", "de la glace", "ein Eis"],
        ),
        ("strawberry", ["strawberries", "truskawki", "Erdbeeren", "des fraises"]),
        ("pancakes", ["ancakes", "ancakes!", "“ancakes”"]),
        ("chicken", ["kury", "einem Huhn", "einer Keule"]),
        ("fries", ["chips", "Pommes", "frytki"]),
        ("lobster", ["lobsster", "lobser", "lobstar", "lobstre", "a lobstre"]),
        (None, ["", "?!", "a", "tae", "soop", "lbostre", "tea pizza", "garcon", "李明"]),
    ],
)
def test_g22_what_makes_no_difference(item, texts):
    assert {text: item_meant(text) for text in texts} == dict.fromkeys(texts, item)


def test_g22_every_name_in_every_language_means_its_dish():
    assert list(NAMES) == ["en", "pl", "de", "fr"]
    assert all(language.keys() == PRICE.keys() for language in NAMES.values())
    for name, item in [*EVERY_NAME, *EVERY_SPELLING, *zip(PRICE, PRICE, strict=True)]:
        assert item_meant(name) == item, name


@pytest.mark.parametrize(
    "article", ["a ", "an ", "the ", "die ", "ein ", "eine ", "le ", "les ", "l'", "du "]
)
def test_g22_no_article_turns_a_name_into_another_dish(article):
    for name, item in EVERY_NAME:
        assert item_meant(article + name) == item, name


def test_g22_every_english_and_french_name_has_its_plural():
    names = [(name, item) for code in ("en", "fr") for item in PRICE for name in NAMES[code][item]]
    irregular = {name for name, item in names if not name.endswith("s") and item_meant(name + "s") != item}
    assert irregular == {"loaf", "fry", "beef"}


def test_g22_no_name_is_within_a_slip_of_another_dish():
    confusable = [
        (one, other)
        for (one, item), (other, other_item) in combinations(EVERY_SPELLING, 2)
        if item != other_item and OSA.distance(one, other) <= 1
    ]
    assert confusable == []


def test_g22_a_slip_in_a_printed_name_is_forgiven_unless_it_fits_another_dish_as_well():
    printed = {(plain(name), item.id) for item in MENU for name in item.names.values()}
    for slip, item in {(slip, item) for name, item in printed if len(name) >= 5 for slip in slips(name)}:
        if (meant := item_meant(slip)) != item:
            assert meant is None, slip
            assert any(other != item and OSA.distance(slip, name) <= 1 for name, other in EVERY_SPELLING), (
                slip
            )


def test_g22_commas_separate_up_to_five_names():
    assert items_meant("tea,, what，pizza,") == ("tea", None, "pizza")
    table = challenged("tea pizza")
    with refused("too_many_names"):
        table.say(1, "tea, " * 6)
    assert table.say(1, "tea, " * 5)[0] == Named(1, "tea")


def test_only_item_ids_are_stored():
    table = challenged("tea pizza")
    table.say(1, "Herbatę, my secret")
    assert msgspec.json.encode(table.match.moves[-1].action) == b'{"type":"say","items":["tea",null]}'


def test_printed_names_fit_a_small_card():
    assert max(len(name) for item in MENU for name in item.names.values()) <= 12
