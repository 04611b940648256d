from collections import Counter
from hashlib import sha256

import msgspec
import pytest

from engine.da_luigi import GAME
from engine.da_luigi.actions import Buy, Push
from engine.da_luigi.cards import CARDS, DECK
from engine.errors import Malformed
from engine.match import Match, Setup
from engine.values import Onlooker
from tests.engine.da_luigi.audit import check_pieces
from tests.engine.da_luigi.positions import play, refusal, restaurant, table


def start(seats=2, seed="seed"):
    return GAME.setup({"edition": "basic"}, seats, 0, seed)


def test_l1_ninety_cubes_of_six_goods():
    state = start()
    cubes = Counter(state.bag + state.discarded + sum(sum(state.market, ()), ()))
    for each in state.restaurants:
        cubes.update(each.store + sum((guest.served for guest in each.guests), ()))
    assert cubes == {"water": 20, "wine": 18, "salad": 16, "pizza": 14, "pasta": 12, "dessert": 10}


def test_l2_a_stall_holds_as_many_cubes_as_its_row_and_costs_one_clock_less():
    assert [[len(stall) for stall in row] for row in start().market] == [[1] * 3, [2] * 3, [3] * 3, [4] * 3]
    assert [play(table("60:A"), Buy(row, 1)).clocks for row in (1, 2, 3, 4)] == [0, 1, 2, 3]


def test_l3_six_places_and_the_exit_beyond_ten():
    state, visited = table("60:A"), []
    while guests := state.restaurants[0].guests:
        visited.append(guests[0].minutes)
        state = play(msgspec.structs.replace(state, phase="pay", clocks=1, turn=0), Push(visited[-1]))
    assert visited == [60, 50, 40, 30, 20, 10]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_l4_the_pile_is_twelve_of_the_82_cards_per_player(seats):
    assert [card.id for card in DECK] == [f"g{number:02}" for number in range(1, 83)]
    assert len(set(start(seats).pile)) == 12 * seats
    assert set(start(seats).pile) != set(start(seats, "another").pile)


def test_l4_no_card_ever_changes():
    """Stored games name them by id."""
    lines = (f"{c.id},{c.minutes},{' '.join(c.wants)},{c.points},{c.special or ''}" for c in DECK)
    assert sha256("\n".join(lines).encode()).hexdigest()[:16] == "cb162c0145869298"


def test_l4_the_cards_are_public_components():
    guests = msgspec.json.decode(msgspec.json.encode(GAME.components))["guests"]
    assert {"id": "g06", "minutes": 10, "wants": ["water", "pizza"], "points": 3, "special": None} in guests
    assert len(guests) == 84


def test_l5_two_guests_and_three_cubes_served_at_once():
    assert (CARDS["start-60"].points, CARDS["start-40"].points) == (3, 2)
    restaurants = {each for seed in range(100) for each in start(seed=str(seed)).restaurants[:1]}
    assert {
        restaurant("60:start-60(pasta [salad] [wine] [water]) 40:start-40(pizza dessert)"),
        restaurant("60:start-60(pasta salad [wine] [water]) 40:start-40(pizza dessert) | store water"),
    } <= restaurants


def test_l5_the_host_may_name_who_starts_or_else_lots_are_drawn():
    def starters(named):
        setups = (Setup({"edition": "basic"}, 3, named, str(seed)) for seed in range(20))
        return {Match.begin(GAME, setup).state.turn for setup in setups}

    assert starters(2) == {2}
    assert starters(None) == {0, 1, 2}


def test_l12_a_guest_can_be_cashed_in_at_set_up():
    state = next(state for seed in range(200) if (state := start(seed=str(seed))).restaurants[0].served)
    assert state.restaurants[0].served == ("start-40",)
    assert state.discarded[:2] == ("dessert", "pizza")
    check_pieces(state)


def test_the_view_as_json():
    state = table("40:start-40([pizza] dessert) | store water water | served g36", "| served g02 | lemons 1")
    view = msgspec.json.decode(msgspec.json.encode(GAME.view(state, 0)))
    own, rival = view.pop("restaurants")
    assert view.pop("market")[1] == [["water", "water"], ["water", "water"], []]
    assert view == {
        "you": 0,
        "edition": "basic",
        "phase": "turn",
        "turn": 0,
        "clocks": 0,
        "last_turns": None,
        "pile": 8,
        "bag": 73,
        "discarded": 0,
        "arriving": None,
        "welcomed": [],
        "shares": None,
    }
    assert own["guests"] == [{"minutes": 40, "id": "start-40", "served": ["pizza"], "stand_ins": []}]
    assert (own["store"], own["served_count"], own["points"], own["served"]) == ({"water": 2}, 1, 5, ["g36"])
    assert (rival["store"], rival["lemons"], rival["bouquets"]) == ({}, 1, 0)
    assert (rival["served_count"], rival["points"], rival["served"]) == (1, None, None)


def test_points_are_their_owners_secret_until_the_end():
    def points(viewer, **fields):
        state = table("| served g36", "| served g02", **fields)
        return [(each.points, each.served) for each in GAME.view(state, viewer).restaurants]

    shown, hidden = [(5, ("g36",)), (2, ("g02",))], (None, None)
    assert points(1) == [hidden, shown[1]]
    assert points(Onlooker.SPECTATOR) == [hidden, hidden]
    assert points(Onlooker.ALL_SEEING) == points(Onlooker.SPECTATOR, phase="over") == shown


@pytest.mark.parametrize(
    "sent",
    [
        {"type": "buy", "row": 0, "stall": 1},
        {"type": "buy", "row": 1, "stall": 4},
        {"type": "push", "minutes": 15},
        {"type": "push", "minutes": "10"},
        {"type": "serve", "good": "soup", "minutes": 10},
        {"type": "seat", "seat": -1},
        {"type": "swap", "pay": ["water"] * 5, "good": "wine", "minutes": 10},
        {"type": "cook"},
    ],
)
def test_nonsense_is_malformed(sent):
    with pytest.raises(Malformed):
        GAME.parse(sent)


def test_an_action_has_its_phase():
    assert refusal(table("60:A"), Push(60)) == "wrong_phase"
    assert refusal(table("60:A"), Buy(2, 1), Buy(1, 1)) == "wrong_phase"
