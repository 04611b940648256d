import pytest

from engine.garcon.events import GarconDrawn, Named, NotOnMenu, Repeated, RoundBegan
from tests.engine.garcon.table import Table, alone, giving, refused


def test_g14_who_draws_a_garcon_recites_alone_and_the_others_see_the_tray():
    table = alone("tea pizza", by=1)
    assert (table.view().phase, table.match.waiting_for) == ("solo", (1,))
    assert table.view(0).tray.cards == table.view(2).tray.cards == ("pizza", "tea")
    assert table.view(1).tray.cards is table.view().tray.cards is None
    with refused("not_your_turn"):
        table.say(0, "tea")


def test_g15_success_lets_the_reciter_give_any_cards_to_anyone():
    table = giving("tea pizza soup")
    table.play(0, "gift", item="tea", seat=2)
    table.play(0, "gift", item="soup", seat=2)
    assert table.view().tray.cards == table.view().tray.named == ("pizza",)
    table.play(0, "done")
    assert (table.bills, table.view().phase) == (["", "", "soup tea"], "turn")


def test_g15_giving_stops_when_no_card_is_left():
    table = giving("tea")
    table.play(0, "gift", item="tea", seat=1)
    assert table.view().phase == "turn"


@pytest.mark.parametrize(
    ("item", "seat", "code"),
    [("tea", 0, "not_an_opponent"), ("tea", 3, "not_an_opponent"), ("soup", 1, "not_on_tray")],
)
def test_g15_a_gift_is_a_card_of_the_tray_for_another_player(item, seat, code):
    with refused(code):
        giving("tea").play(0, "gift", item=item, seat=seat)


@pytest.mark.parametrize(
    ("ending", "fail"),
    [
        ("mistake", lambda table: table.say(0, "soup, pizza, tea")),
        ("mistake", lambda table: table.play(2, "mistake")),
        ("gave_up", lambda table: table.play(0, "give_up")),
        ("time_up", Table.time_up),
    ],
)
def test_g16_failure_costs_the_dearest_unnamed_card(ending, fail):
    table = alone("tea lobster pizza", naming="spoken")
    table.say(0, "lobster")
    fail(table)
    assert (table.bills, table.view().recap.ending) == (["pizza", "", ""], ending)


def test_g17_a_repeat_or_text_that_is_no_dish_is_no_mistake():
    table = alone("tea pizza")
    assert table.say(0, "tea, tea, gibberish") == [Named(0, "tea"), Repeated(0, "tea"), NotOnMenu(0)]
    assert table.say(0, "") == [NotOnMenu(0)]
    assert (table.view().phase, table.view().dishes_named) == ("solo", (1, 0, 0))


def test_g18_the_garcon_is_set_aside_and_the_player_on_the_left_starts():
    table = alone("tea pizza", by=2)
    table.play(2, "give_up")
    deck = table.match.state.deck
    assert (deck.count("garcon"), "tea" in deck, "pizza" in deck) == (4, True, False)
    assert (table.view().garcons, table.view().tray.count, table.match.waiting_for) == (1, 0, (0,))


def test_g18_on_an_empty_tray_it_counts_without_a_recital():
    table = Table("garcon", reading_seconds=2)
    assert table.play(0, "order") == [GarconDrawn(0, count=0, number=1), RoundBegan(1)]
    assert (table.view().phase, table.view().garcons, table.view().recap) == ("turn", 1, None)


def test_a_confirmed_card_is_credited_to_the_only_reciter():
    assert alone("tea pizza", naming="spoken").play(1, "confirm", item="tea") == [Named(0, "tea")]
