import pytest

from engine.draft import preview
from engine.errors import IllegalAction
from engine.garcon import GAME, HINTS, aids
from engine.garcon.actions import Challenge, Deal, Done, Gift, Order
from engine.garcon.aids import BestMemory, Share
from engine.garcon.events import Missed, NotOnMenu
from engine.garcon.items import MENU
from engine.garcon.menu import USUAL
from tests.engine.garcon.table import Table, alone, challenged, dealing, giving, ordered, refused


def test_the_menu_by_id_and_by_course():
    assert USUAL.items["tea"].names == {"en": "Tea", "pl": "Herbata", "de": "Tee", "fr": "Thé"}
    assert "tea" in aids.courses(USUAL)["drinks"]
    assert tuple(USUAL.items[item] for course in aids.courses(USUAL).values() for item in course) == MENU


def test_other_names_leave_out_those_that_read_the_same():
    assert aids.other_names(USUAL, "tea", "de") == (("en", "Tea"), ("pl", "Herbata"), ("fr", "Thé"))
    assert aids.other_names(USUAL, "banana", "en") == (("pl", "Banan"), ("de", "Banane"))
    assert aids.other_names(USUAL, "pizza", "fr") == ()


def test_each_seats_part_in_a_recital():
    table = challenged("tea soup milk", seats=4, bills=["", "fish crab", "", "kiwi"])
    table.say(1, "tea, milk")
    table.play(2, "give_up")
    view = table.view()
    assert aids.shares_in(view.recital) == (
        Share("holds"),
        Share("names", 2),
        Share("out"),
        Share("names", 0),
    )
    assert aids.bill_sizes(view) == ((0, None), (2, None), (0, None), (1, None))


def test_the_last_name_heard_belongs_to_the_present_recital():
    table = challenged("tea", then="soup")
    table.say(1, "gravel")
    table.say(2, "gravel, fish")
    assert [aids.last_heard(table.match.events, seat) for seat in range(3)] == [
        None,
        NotOnMenu(1),
        Missed(2, "fish"),
    ]
    table.say(1, "tea")
    table.order()
    table.play(table.view().turn, "challenge")
    assert aids.last_heard(table.match.events, 2) is None


def test_who_gets_the_following_cards():
    assert aids.first_dealt(1, seats=4) == 0
    assert aids.deal_order(dealing("tea milk soup pizza", seats=4, by=1).view()) == (0, 3, 2, 0)
    assert aids.deal_order(giving("tea").view()) == ()


def test_dealing_the_rest_gives_the_dearest_cards_to_the_shortest_bill():
    table = dealing("tea lobster soup pizza", bills=["", "", "fish crab steak sushi"])
    table.match = table.match.play_draft(0, aids.deal_the_rest(table.view(0)))
    assert table.bills == ["", "lobster pizza", "crab steak sushi fish soup tea"]
    assert aids.deal_the_rest(table.view(0)) == ()


def test_the_best_memories():
    table = challenged("tea soup milk")
    assert aids.best_memory(table.view(), table.match.events, ()) is None
    table.say(1, "tea")
    table.say(2, "soup")
    assert aids.best_memory(table.view(), table.match.events, ()) == BestMemory((1, 2), 1, shared=False)


def test_those_who_shout_have_one_count_and_a_bot_has_its_own():
    table = challenged("tea soup milk fish", seats=4, naming="spoken")
    table.play(0, "confirm", item="tea")
    table.say(1, "soup")
    table.say(3, "milk")
    recital = table.view().recital
    assert aids.shares_in(recital, (0, 1, 2))[1:] == (
        Share("shouts", 2),
        Share("shouts", 2),
        Share("names", 1),
    )
    assert aids.shares_in(recital, (0, 1))[1:] == (Share("names", 2), Share("names", 0), Share("names", 1))


def test_a_shout_counts_for_the_memory_of_each_person_still_reciting():
    table = challenged("tea soup milk", seats=4, naming="spoken")
    table.play(0, "confirm", item="tea")
    assert aids.best_memory(table.view(), table.match.events, (0, 1, 2)) == BestMemory((1, 2), 1, shared=True)
    table.play(1, "give_up")
    table.play(0, "confirm", item="soup")
    assert aids.best_memory(table.view(), table.match.events, (0, 1, 2)) == BestMemory((2,), 2, shared=True)


def test_a_draft_of_the_deal_stops_short_of_the_reshuffle():
    view = dealing("tea soup pizza").view(0)
    first = preview(GAME, view, 0, [Deal("tea")])
    assert (first.complete, first.view.deal_to, first.legal) == (False, 1, (Deal("pizza"), Deal("soup")))
    whole = preview(GAME, view, 0, [Deal("tea"), Deal("soup")])
    assert (whole.complete, whole.view.phase, whole.view.deck) == (True, "deal", view.deck)
    assert [whole.view.just_got(seat) for seat in (1, 2)] == [("soup",), ("tea", "pizza")]
    assert aids.deal_the_rest(whole.view) == ()


def test_a_draft_of_the_last_gifts_turns_no_bill_over():
    view = giving("tea soup", garcons=4, bills=["", "fish", ""]).view(0)
    draft = preview(GAME, view, 0, [Gift("soup", 1), Done()])
    assert (draft.complete, draft.view.bills[1].count, draft.view.bills[1].cards) == (True, 2, None)
    with pytest.raises(IllegalAction, match="draft_too_long"):
        preview(GAME, view, 0, [Done(), Gift("soup", 1)])


def test_a_draft_takes_nothing_else_and_nobody_else():
    with refused("not_in_a_draft"):
        preview(GAME, Table().view(0), 0, [Order()])
    with refused("not_your_turn"):
        preview(GAME, dealing("tea soup").view(1), 1, [Deal("tea")])


def test_every_hint():
    tables = [
        Table(),
        ordered("tea soup pizza"),
        ordered("tea soup pizza milk pear corn fish crab kiwi taco cake", seats=4, by=0),
        ordered("tea soup pizza milk pear corn fish", seats=2, by=0),
        dealing("tea lobster", bills=["", "fish", ""]),
        dealing("tea lobster", bills=["", "", "fish"]),
        giving("tea lobster", bills=["", "fish", ""]),
    ]
    hints = [GAME.hint(table.view(0)) for table in tables]
    assert tuple(hint.why for hint in hints) == HINTS
    assert [(hint.action, hint.figure) for hint in hints] == [
        (Order(), 0),
        (Order(), 3),
        (Order(), 11),
        (Challenge(), 7),
        (Deal("lobster"), 2850),
        (Deal("tea"), 2850),
        (Gift("lobster", 2), 2850),
    ]


def test_a_hint_never_recites():
    assert GAME.hint(challenged("tea", naming="pictures").view(1)) is None
    assert GAME.hint(alone("tea", naming="pictures").view(0)) is None
