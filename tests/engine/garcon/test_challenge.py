from engine.garcon import GAME
from engine.garcon.events import Billed, Missed, Named, OutOfGuesses, RecitalEnded, RoundBegan
from engine.garcon.state import Naming
from tests.engine.garcon.table import Table, challenged, dealing, refused


def test_g8_the_challenger_alone_sees_the_tray():
    table = challenged("tea lobster pizza", by=1)
    assert table.view(1).tray.cards == ("lobster", "pizza", "tea")
    for view in table.view(0), table.view(2), table.view():
        assert (view.tray.count, view.tray.top, view.tray.cards) == (3, None, None)


def test_g8_the_order_of_the_pile_shows_to_nobody():
    one, other = challenged("tea lobster pizza"), challenged("pizza tea lobster")
    for table in one, other:
        table.say(1, "tea, pizza")
    assert [one.view(seat) for seat in range(3)] == [other.view(seat) for seat in range(3)]


def test_g8_an_empty_tray_cannot_be_challenged():
    with refused("empty_tray"):
        Table().play(0, "challenge")


def test_g9_the_team_names_cards_in_any_order_within_one_step():
    table = challenged("tea lobster pizza")
    step = table.match.step
    assert table.say(2, "tea") == [Named(2, "tea")]
    table.say(1, "pizza")
    assert table.view().tray.named == ("tea", "pizza")
    assert table.view().recital.named == (Naming("tea", 2), Naming("pizza", 1))
    assert (table.match.step, table.match.waiting_for) == (step, (1, 2))
    assert table.view().dishes_named == (0, 1, 1)
    with refused("not_your_turn"):
        table.say(0, "lobster")


def test_g9_five_different_wrong_items_put_a_member_out():
    table = challenged("tea")
    table.say(1, "soup, soup, milk, gibberish, pear")
    table.say(1, "corn")
    assert table.view().recital.misses == ((), ("soup", "milk", "pear", "corn"), ())
    assert table.say(1, "fish, tea") == [Missed(1, "fish"), OutOfGuesses(1)]
    assert (table.match.waiting_for, table.view().recital.out) == ((2,), (1,))


def test_g10_it_ends_when_the_hourglass_runs_out():
    view = dealing("tea pizza").view()
    assert (view.phase, view.recap.ending) == ("deal", "time_up")


def test_g10_or_when_every_member_has_given_up():
    table = challenged("tea pizza")
    table.play(1, "give_up")
    with refused("not_your_turn"):
        table.say(1, "tea")
    assert table.view().phase == "challenge"
    table.play(2, "give_up")
    assert (table.view().phase, table.view().recap.ending) == ("deal", "gave_up")


def test_g11_all_named_and_the_challenger_pays_for_the_dearest():
    table = challenged("tea lobster pizza")
    assert table.say(1, "pizza, lobster, tea, soup")[2:] == [
        Named(1, "tea"),
        RecitalEnded(0, solo=False, ending="all_named", count=3, unnamed=0),
        Billed(0, "lobster", giver=None),
        RoundBegan(0),
    ]
    assert table.bills == ["lobster", "", ""]


def test_g12_the_deal_goes_to_the_right_and_the_last_card_deals_itself():
    table = dealing("tea milk soup pizza lobster", seats=4, by=1)
    for card, seat in ("soup", 0), ("lobster", 3), ("milk", 2), ("tea", 0):
        assert table.view().deal_to == seat
        table.play(1, "deal", item=card)
    assert table.bills == ["soup tea", "", "milk", "lobster pizza"]
    assert (table.view().phase, table.view().deal_to) == ("turn", None)


def test_g12_a_single_unnamed_card_deals_itself():
    table = dealing("tea")
    assert (table.bills, table.view().phase) == (["", "", "tea"], "turn")


def test_g12_a_lone_opponent_gets_every_card():
    table = dealing("tea milk soup", seats=2)
    table.play(0, "deal", item="tea")
    table.play(0, "deal", item="milk")
    assert table.bills == ["", "soup tea milk"]


def test_g12_only_the_challenger_deals_and_only_unnamed_cards():
    table = challenged("tea milk soup")
    table.say(1, "tea")
    table.time_up()
    assert (table.view().tray.cards, table.view().tray.named) == (("soup", "tea", "milk"), ("tea",))
    with refused("already_named"):
        table.play(0, "deal", item="tea")
    with refused("not_on_tray"):
        table.play(0, "deal", item="pizza")
    with refused("not_your_turn"):
        table.play(1, "deal", item="soup")
    with refused("wrong_phase"):
        table.play(0, "done")


def test_g13_the_rest_is_shuffled_back_and_whoever_got_the_dearest_starts():
    table = challenged("lobster tea pizza")
    before = table.match.state.deck
    table.say(2, "lobster")
    table.time_up()
    table.play(0, "deal", item="tea")
    deck = table.match.state.deck
    assert sorted(deck) == sorted([*before, "lobster"])
    assert [card for card in deck if card != "lobster"] != list(before)
    assert (table.bills, table.match.waiting_for) == (["", "pizza", "tea"], (1,))


def test_g13_a_challenger_who_paid_starts_the_next_round():
    table = challenged("tea", by=2)
    table.say(0, "tea")
    assert table.match.waiting_for == (2,)


def test_in_pictures_the_reciters_pick_from_the_whole_menu():
    table = challenged("tea pizza", naming="pictures")
    assert table.play(1, "pick", item="tea") == [Named(1, "tea")]
    assert table.play(1, "pick", item="soup") == [Missed(1, "soup")]
    assert sum(action.type == "pick" for action in GAME.legal(table.view(1))) == 55
    with refused("wrong_naming"):
        table.play(1, "confirm", item="pizza")
    with refused("wrong_naming"):
        challenged("tea").play(1, "pick", item="tea")


def test_when_spoken_the_holder_confirms_what_is_shouted():
    table = challenged("tea pizza soup", naming="spoken")
    assert table.play(0, "confirm", item="tea") == [Named(None, "tea")]
    assert table.say(1, "pizza") == [Named(1, "pizza")]
    with refused("already_named"):
        table.play(0, "confirm", item="tea")
    with refused("not_on_tray"):
        table.play(0, "confirm", item="milk")
    with refused("wrong_phase"):
        table.play(0, "mistake")
    with refused("not_reciting"):
        table.say(0, "soup")


def test_a_reciter_cannot_probe_the_tray_by_confirming():
    table = challenged("tea", naming="spoken")
    for item in "tea", "milk":
        with refused("not_holding"):
            table.play(1, "confirm", item=item)
