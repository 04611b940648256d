from collections import Counter

from engine.chance import Chance


def test_the_generator_never_changes():
    """Stored games replay through it."""
    assert Chance("seed", "deck", 1).shuffled(range(10)) == (7, 1, 4, 6, 5, 8, 0, 2, 3, 9)


def test_each_seed_and_purpose_has_its_own_stream():
    streams = [Chance("a", "deck", 1), Chance("a", "deck", 2), Chance("b", "deck", 1)]
    assert len({stream.seed() for stream in streams}) == 3


def test_every_order_is_about_as_likely():
    chance = Chance("fair")
    orders = Counter(chance.shuffled("abc") for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
