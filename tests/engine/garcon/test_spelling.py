from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.garcon import GAME
from engine.garcon.actions import Name, items_meant
from engine.garcon.events import Missed, Named, NotOnMenu
from engine.garcon.items import MENU
from engine.garcon.menu import USUAL, built_in_matcher
from engine.garcon.names import MENU_NAMES, NAMES
from engine.garcon.phrases import Matcher, MenuNames
from engine.garcon.spelling import plain
from tests.engine.garcon.samples import rows
from tests.engine.garcon.table import alone, challenged, refused

MATCHER = built_in_matcher()
EVERY_NAME = [
    (name, item)
    for lists in (NAMES, MENU_NAMES.misspellings)
    for language in lists.values()
    for item, names in language.items()
    for name in names
]


def dishes(text):
    return [item for item in items_meant(text) if item]


def slips(word):
    for at in range(len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + "q" + word[at:]
        yield word[:at] + "q" + word[at + 1 :]
        yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]


def test_g21_text_is_matched_against_the_whole_menu():
    assert challenged("tea").say(1, "lobstr") == [Missed(1, "lobster")]


def test_g21_a_slip_between_two_dishes_is_neither_whatever_the_tray_holds():
    assert items_meant("melon lemon") == ("watermelon", "lemon")
    assert challenged("lemon").say(1, "memon") == [NotOnMenu(1)]


def test_g21_a_listed_name_beats_a_slip():
    assert items_meant("ciasto, ciastko, du ice, duice") == ("cake", "cookie", "ice-cream", "juice")


@pytest.mark.parametrize(
    "word", ["boisson", "Zucker", "carbs", "money", "dieser", "miasto", "koła", "Bürger"]
)
def test_g21_an_ordinary_word_is_no_slip(word):
    assert items_meant(word) == (None,)


def test_g21_no_neighbour_counts():
    assert len(MENU_NAMES.ordinary_words) > 1000
    assert [word for word in MENU_NAMES.ordinary_words if dishes(word)] == []


def test_g21_dishes_are_found_in_what_people_type():
    samples = dict(rows("typed.tsv"))
    assert {text: " ".join(dishes(text)) for text in samples} == samples


def test_g21_flavours_denials_and_homonyms_do_not_count():
    """In this file, `?` is a part that is handed back to the reciter."""
    samples = dict(rows("phrases.tsv"))
    assert {text: " ".join(item or "?" for item in items_meant(text)) for text in samples} == samples


def test_g21_a_dish_takes_only_flavours_that_are_on_the_menu():
    assert set(MENU_NAMES.flavours).union(*MENU_NAMES.flavours.values()) <= USUAL.price.keys()


@pytest.mark.parametrize(("language", "word"), [("en", "and"), ("pl", "i"), ("de", "und"), ("fr", "et")])
def test_g21_any_two_cards_are_found_in_a_list(language, word):
    for one, other in zip(MENU * 2, MENU[1:] + MENU[:1] + MENU[::-1], strict=True):
        first, second = one.names[language], other.names[language]
        for between in (", ", f" {word} ", "/"):
            assert items_meant(first + between + second) == (one.id, other.id)
        if (
            one.id not in MENU_NAMES.flavours.get(other.id, ())
            and one != other
            and "corn" not in (one.id, other.id)
        ):
            assert dishes(f"{first} {second}") in ([one.id, other.id], [one.id] * (language in ("fr", "de")))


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
        ("strawberry", ["strawberries", "truskawki", "truskawkami", "Erdbeeren", "des fraises"]),
        ("pancakes", ["ancakes", "ancakes!", "“ancakes”"]),
        ("chicken", ["kury", "einem Huhn", "einer Keule"]),
        ("fries", ["chips", "Pommes", "frytki"]),
        ("lobster", ["lobsster", "lobser", "lobstar", "lobstre", "a lobstre", "l0bster"]),
        (None, ["", "?!", "a", "tae", "sxup", "lbostre", "garcon", "李明"]),
    ],
)
def test_g22_what_makes_no_difference(item, texts):
    assert {text: items_meant(text) for text in texts} == dict.fromkeys(texts, (item,))


def test_g22_every_name_in_every_language_means_its_dish():
    assert list(NAMES) == ["en", "pl", "de", "fr"]
    assert all(language.keys() == USUAL.price.keys() for language in NAMES.values())
    names = [*EVERY_NAME, *zip(USUAL.price, USUAL.price, strict=True), *MENU_NAMES.emoji.items()]
    assert [
        name for name, item in names if {items_meant(name), items_meant(plain(name) or name)} != {(item,)}
    ] == []


def test_g22_every_picture_is_known_by_its_names_in_cldr():
    table = rows(Path(__file__).parents[2] / "vendor/cldr-emoji-names.tsv")
    assert [dishes(emoji) for emoji, *_ in table] == [[item] for item in USUAL.price]
    assert [
        name for emoji, *names in table for name in names if items_meant(name) != items_meant(emoji)
    ] == []


@pytest.mark.parametrize("article", ["a ", "the ", "die ", "eine ", "les ", "l'", "du "])
def test_g22_no_article_turns_a_name_into_another_dish(article):
    assert [name for name, item in EVERY_NAME if items_meant(article + name) != (item,)] == []


def test_g22_every_english_and_french_name_has_its_plural():
    names = [(name, item) for code in ("en", "fr") for item in USUAL.price for name in NAMES[code][item]]
    assert [name for name, item in names if name[-1] not in "sx" and items_meant(name + "s") != (item,)] == []


def test_g22_a_slip_in_a_printed_name_is_nearly_always_forgiven_and_never_another_dish():
    printed = {(plain(name), item.id) for item in MENU for name in item.names.values()}
    listed = {plain(name) for name, _ in EVERY_NAME}
    tried = {(slip, item) for name, item in printed if len(name) >= 5 for slip in slips(name)}
    meant = [(slip, item, dishes(slip)) for slip, item in tried if slip not in listed]
    assert [(slip, found) for slip, item, found in meant if found not in ([], [item])] == []
    assert sum(not found for _, _, found in meant) < len(meant) / 20


def test_g22_only_dishes_count_toward_the_five_names():
    assert items_meant("tea,, gravel，pizza,") == ("tea", None, "pizza")
    assert items_meant("um a tea, gravel, then a pear, a crab, sand, a kiwi and the soup please") == (
        ("tea", "pear", "crab", "kiwi", "soup")
    )
    table = challenged("tea pizza")
    with refused("too_many_names"):
        table.say(1, "tea, " * 6)
    assert table.say(1, "tea, " * 5)[0] == Named(1, "tea")


def replied(table, seat, text):
    before = table.view(seat)
    table.say(seat, text)
    return GAME.reply(Name(text), before, table.view(seat))


def test_g22_the_reply_tells_what_became_of_each_part():
    table = challenged("tea soup pear kiwi")
    table.say(2, "pear")
    reply = replied(table, 1, "um tomato soup, wet gravel, a pear and crab, soup, no kiwi")
    assert [(part.words, part.item, part.fate) for part in reply.parts] == [
        ("tomato soup", "soup", "named"),
        ("wet gravel", None, "unclear"),
        ("pear", "pear", "repeated"),
        ("crab", "crab", "missed"),
        ("soup", "soup", "repeated"),
        ("no kiwi", None, "unclear"),
    ]
    assert reply.not_understood == "wet gravel, no kiwi"
    table.say(1, "fish, corn, cake")
    assert [part.fate for part in replied(table, 1, "milk, tea").parts] == ["missed", "unheard"]
    assert replied(alone("tea"), 0, "tea") is None


def test_a_matcher_knows_only_the_menu_that_it_was_built_from():
    names = {"en": {"paella": ["Paella"], "wine": ["Wine"]}, "pl": {"paella": ["Paella"], "wine": ["Wino"]}}
    parts = Matcher(MenuNames(names=names)).parts("two paellas, pizza i trochę wina")
    assert [part.item for part in parts] == ["paella", None, "wine"]


TRICKY = "tomato soup au de with z no nie et i the mais a la ice , . 🍕 jam apple fried xq ﷺ 2"
WORDS = st.sampled_from(TRICKY.split())


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(WORDS, max_size=10).map(" ".join))
def test_any_text_has_parts_in_order_that_do_not_overlap(text):
    edges = [edge for part in MATCHER.parts(text) for edge in (part.start, part.end)]
    assert edges == sorted(edges)
    assert set(MATCHER.heard(text, "en", finished=False)) <= set(MATCHER.heard(text, "en", finished=True))


def test_only_item_ids_are_stored():
    table = challenged("tea pizza")
    table.say(1, "Herbatę, my secret")
    assert msgspec.json.encode(table.match.moves[-1].action) == b'{"type":"say","items":["tea",null]}'


def test_printed_names_fit_a_small_card():
    assert max(len(name) for item in MENU for name in item.names.values()) <= 12
