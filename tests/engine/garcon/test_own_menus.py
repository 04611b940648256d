import pytest

from engine.chance import Chance
from engine.game import Speech
from engine.garcon import GAME, aids
from engine.garcon.actions import Name, items_meant
from engine.garcon.menu import menu_of
from tests.engine.garcon.table import Table, refused
from tests.support.card_sets import menu_with, random_menu

CHILDREN = GAME.card_sets.built_in["children"]


def meant(cards, text, answers="any"):
    return " ".join(item or "?" for item in items_meant(text, menu_of(cards, answers)))


@pytest.mark.parametrize(
    ("language", "dishes", "text", "items"),
    [
        ("es", ["el plátano", "manzana||🍎|poma"], "PLATANO y las manzanas", "d1 d2"),
        ("es", ["el plátano", "manzana||🍎|poma"], "poma, 🍎, manzaan, no el platano", "d2 d2 d2 ?"),
        ("es", ["zumo", "naranja", "zumo de naranja"], "zumo de naranja, zumo, naranja", "d3 d1 d2"),
        ("es", ["manzana"], "pizza, apple", "? ?"),
        ("en", ["fish", "chips", "Fish, chips & peas"], "um fish, chips peas and fish, chips", "d3 d1 d2"),
        ("en", ["the", "no", "7", "Pizza (large)"], "the no 7 pizza", "d1 d2 d3 d4"),
        ("de", ["Käsespätzle", "die Soße"], "kaesespaetzle mit Sosse", "d1 d2"),
        ("fr", ["Soupe", "Soupe à l'oignon", "Œufs"], "soupe a l’oignom et des oeufs", "d2 d3"),
        ("ru", ["борщ", "свёкла", "пельмени"], "БОРЩ свекла пелмени", "d1 d2 d3"),
        ("el", ["γύρος", "σαλάτα"], "ΓΥΡΟΣ σαλατα", "d1 d2"),
        ("ar", ["خُبْز", "أرز"], "خبز، ارز", "d1 d2"),
        ("zh", ["茶", "奶茶", "米饭"], "奶茶和米饭茶", "d2 ? d3 d1"),
        ("ja", ["パン", "ハン"], "パンハン", "d1 d2"),
        ("hi", ["दाल", "दिल", "दल"], "दिल दल दाल", "d2 d3 d1"),
    ],
)
def test_names_are_found_in_any_language_and_script(language, dishes, text, items):
    assert meant(menu_with(*dishes, language=language), text) == items


TRATTORIA = (
    "Fish & chips", "Risotto ai funghi porcini con tartufo", "Spaghetti carbonara", "Steak, chips and peas",
    "Margherita", "Pepperoni pizza", "Chicken wings", "Soup of the day", "Formula 1",
)  # fmt: skip


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("en", "&"),
        ("de", "&"),
        ("fr", "&"),
        ("pl", "&"),
        ("es", "+"),
        ("en", "and"),
        ("de", "und"),
        ("pl", "i"),
    ],
)
def test_and_may_be_written_in_any_way_in_a_name_that_has_it(language, printed):
    cards = menu_with(
        f"Fish {printed} chips", "fish", "chips", "Ice cream", "ice", "cream", language=language
    )
    alone = menu_with(f"Fish {printed} chips", "Fish pie", "Cheesy chips", language=language)
    for typed in ("&", "and", "'n'", "und", "et", "i", "y"):
        assert meant(cards, f"fish {typed} chips") == meant(alone, f"fish {typed} chps") == "d1"
    assert meant(cards, "chips and fish") == "d3 d2"
    assert "d4" not in meant(cards, "ice and cream")


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("risotto, Carbonara, steak", "d2 d3 d4"),
        ("um the risotto and 2 steaks & wings please", "d2 d4 d7"),
        ("risotto carbonara margherita", "d2 d3 d5"),
        ("steak and chips, chips with fish, porcini risotto, steak, chips & peas", "d4 d1 d2 d4"),
        ("risoto, carbonarra", "d2 d3"),
        # Several dishes have it, or it says nothing.
        ("chips, con, of the", "? ?"),
        # It may be part of another dish's name.
        ("chicken curry, soup of leeks, formula 2", "? ? ? ?"),
        ("margherita pizza", "d5 ?"),
        ("no risotto, formla 1", "? ?"),
    ],
)
def test_words_that_only_one_dish_has_name_it(text, items):
    assert meant(menu_with(*TRATTORIA, language="en"), text) == items


def test_a_piece_of_a_name_gives_way_to_whole_names_and_to_dishes_that_are_alike():
    cards = menu_with("sopa", "sopa de ajo", "pollo asado", "pollo asada", "tarta fina|||flan de ajo")
    assert meant(cards, "sopa, ajo, asado, pollu asado, tarta") == "d1 ? d3 ? d5"
    assert meant(menu_with("Zupa z kurkami", "Żurek w chlebie", language="pl"), "zupę i zurek") == "d1 d2"


def test_a_word_that_two_dishes_have_is_not_understood_whichever_is_on_the_tray():
    for deck in ("d1 d2", "d4 d2", "d3 d2"):
        table = Table(deck, cards=menu_with(*TRATTORIA, language="en"))
        table.order(2)
        table.play(table.view().turn, "challenge")
        assert table.match.resolve(Name("chips, carbonara")).items == (None, "d3")


def test_a_spoken_piece_or_half_of_a_name_waits_for_the_next_word():
    menu = menu_of(menu_with(*TRATTORIA, "Fish", language="en"))

    def heard(text, finished=False):
        return [part.item for part in menu.heard(text, "en", finished=finished)]

    assert heard("chicken") == heard("chicken curry") == heard("fish and") == heard("fish and ch") == []
    assert heard("chicken", True) == heard("chicken and") == heard("chicken wings") == ["d7"]
    assert heard("risotto fish and chips") == ["d2", "d1"]


@pytest.mark.parametrize("name", ["queso", "helado", "zanahoria"])
def test_any_one_slip_is_forgiven_wherever_it_is(name):
    cards = menu_with(name)
    for at in range(len(name)):
        before, letter, after = name[:at], name[at], name[at + 1 :]
        for middle in ("", "x", f"x{letter}"):
            assert meant(cards, before + middle + after) == "d1"
        assert meant(cards, before + after[:1] + letter + after[1:]) == "d1"


def test_two_dishes_that_could_be_taken_for_each_other_forgive_no_slip():
    assert meant(menu_with("pollo"), "pollu, ppollo") == "d1 d1"
    assert meant(menu_with("pollo", "bollo"), "pollu, ppollo, pollo, bollo") == "? ? d1 d2"


@pytest.mark.parametrize("seed", range(12))
def test_every_printed_name_means_its_own_dish_alone_and_in_a_list(seed):
    menu = menu_of(random_menu(Chance("names", seed)))
    for item in menu.items:
        assert items_meant(menu.name(item), menu) == (item,)
        assert items_meant(f"{menu.name(item)}, {menu.name('d1')}", menu) == (item, "d1")


def test_a_spoken_name_counts_once_it_cannot_grow_into_another():
    table = Table("d1 d2 d3", cards=menu_with("sopa", "sopa de ajo", "ajo"))
    table.order(3)
    table.play(0, "challenge")

    def heard(text, finished=False):
        action = GAME.hear(table.view(1), Speech(text, "en", finished))
        return action and table.match.resolve(action).items

    assert [heard("sopa"), heard("ajo sopa de a"), heard("sopa", True)] == [None, ("d3",), ("d1",)]
    assert heard("sopa de ajo") == ("d2",)


@pytest.mark.parametrize("deck", ["d1 d2 d3", "d3 d2 d1"])
def test_of_equal_prices_the_first_listed_is_the_dearer_whatever_the_order_of_the_pile(deck):
    table = Table(deck, cards=menu_with("sal|1", "sopa|9", "pan|9"))
    table.order(3)
    table.play(0, "challenge")
    assert table.view(0).tray.cards == ("d2", "d3", "d1")
    table.say(1, "pan sal sopa")
    assert table.bills == ["d2", "", ""]


@pytest.mark.parametrize(("cards", "item"), [(None, "d1"), (CHILDREN, "lobster"), (menu_with(), "pizza")])
def test_a_dish_of_another_menu_cannot_be_picked(cards, item):
    table = Table(cards=cards, garcons=5, naming="pictures")
    table.order()
    table.play(1, "challenge")
    with refused("not_on_menu"):
        table.play(0, "pick", item=item)


def test_the_childrens_menu_has_whole_coins_and_knows_only_its_own_dishes():
    assert sorted(menu_of(CHILDREN).price.values()) == list(range(100, 2001, 100))
    assert meant(CHILDREN, "Pommes frites, lobster, mleko") == "fries ? milk"


def test_answers_in_one_language_take_no_other_not_even_as_a_slip():
    assert meant(None, "du fromage, tomate, bannane", "fr") == "cheese tomato banana"
    assert meant(None, "cheese, tomato, banana, 🧀, Käse", "fr") == "? ? ? ? ?"


@pytest.mark.parametrize("language", ["en", "de", "fr", "pl"])
def test_in_one_language_every_printed_name_counts_for_every_reader(language):
    menu = menu_of(None, language)
    for item in menu.items.values():
        assert menu.name(item.id, "de") == item.names[language]
        assert items_meant(menu.name(item.id), menu) == (item.id,)


def test_the_dishes_forgotten_most_come_first():
    table = Table(seats=2)
    for cards, said in [("tea cake milk", "milk"), ("tea crab", "")]:
        table.stack(cards)
        table.order(len(cards.split()))
        table.stack("garcon")
        table.order()
        reciter = table.view().turn
        table.say(reciter, said)
        table.play(reciter, "give_up")
    assert aids.forgotten_most(table.view().menu, table.match.events) == [
        ("tea", 2),
        ("crab", 1),
        ("cake", 1),
    ]


@pytest.mark.parametrize(
    ("name", "letter"), [("el pan", "p"), ("Die Soße", "S"), ("l’eau", "e"), ("Ice cream", "I"), ("the", "t")]
)
def test_the_letter_that_stands_for_a_card_is_not_its_articles(name, letter):
    assert aids.initial(menu_of(menu_with(name, language="en")), "d1") == letter
