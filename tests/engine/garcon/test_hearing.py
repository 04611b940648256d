import pytest

from engine.game import Speech
from engine.garcon import GAME
from engine.garcon.items import MENU
from tests.engine.garcon.samples import rows
from tests.engine.garcon.table import challenged


def heard(text, language="en", *, table=None, seat=1, finished=True, cut=False):
    view = (table or challenged("tea")).view(seat)
    action = GAME.hear(view, Speech(text=text, language=language, finished=finished, cut=cut))
    return list(GAME.resolve(action).items) if action else []


def test_g24_what_a_recogniser_spelt_rightly_counts_and_nothing_that_was_not_said():
    for text, said in rows("heard.tsv"):
        spelt = {item.id for item in MENU if item.names["en"].lower() in text.lower()} & set(said.split())
        assert spelt <= set(heard(text)) <= set(said.split()), text
        for end in range(len(text)):
            assert set(heard(text[:end], finished=False)) <= set(said.split()), text[:end]


@pytest.mark.parametrize(
    ("language", "text", "item"),
    [
        ("en", "lemonade", "lemonade"),
        ("en", "tomato soup", "soup"),
        ("en", "chocolate chip cookie", "cookie"),
        ("en", "lemon honey tea", "tea"),
        ("en", "cheeseburger", "burger"),
        ("de", "Tomatensuppe", "soup"),
        ("de", "Eistee", "tea"),
        ("fr", "citronnade", "lemonade"),
        ("fr", "gâteau au chocolat", "cake"),
        ("pl", "czekoladowy tort", "cake"),
        ("pl", "tortilla", "taco"),
        ("pl", "sok z cytryny", "juice"),
    ],
)
def test_g24_no_beginning_of_a_name_counts_as_another_dish(language, text, item):
    early = {dish for end in range(len(text)) for dish in heard(text[:end], language, finished=False)}
    assert early <= {item}
    assert heard(text, language) == [item]


def test_g24_a_dish_counts_once_nothing_can_change_it():
    assert heard("pizza lemon", finished=False) == ["pizza"]
    assert heard("lemon and", finished=False) == ["lemon"]
    assert heard("lemon") == ["lemon"]


@pytest.mark.parametrize(
    ("language", "text", "items"),
    [
        ("en", "the", []),
        ("en", "pain", []),
        ("fr", "mais", []),
        ("fr", "thé", ["tea"]),
        ("de", "Mais", ["corn"]),
    ],
)
def test_g24_a_word_with_two_meanings_has_that_of_the_speakers_language(language, text, items):
    assert heard(text, language) == items


def test_g24_a_dish_that_anyone_has_tried_is_not_tried_again():
    table = challenged("tea soup")
    table.say(2, "tea, crab")
    assert heard("tea, crab, soup, soup", table=table) == ["soup"]
    assert heard("soup", table=table, seat=0) == []


def test_g24_a_long_list_counts_five_at_a_time():
    assert heard("pear kiwi crab milk corn fish pizza") == ["pear", "kiwi", "crab", "milk", "corn"]


def test_g24_the_start_of_a_transcript_that_was_cut_does_not_count():
    assert heard("chocolat" + " euh" * 20 + " pizza", "fr", cut=True) == ["pizza"]
