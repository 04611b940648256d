"""The menu (G2): 55 dishes and drinks, no two at the same price."""

from collections.abc import Iterable

from engine.garcon.names import NAMES
from engine.values import Value

# fmt: off
_PRICES_BY_COURSE = {
    "drinks": {"milk": 200, "tea": 250, "juice": 400, "cola": 450, "lemonade": 500},
    "fruit": {
        "lemon": 700, "banana": 750, "pear": 800, "orange": 850, "kiwi": 1000, "grapes": 1500,
        "cherries": 1550, "strawberry": 1600, "watermelon": 1750, "coconut": 1800,
    },
    "vegetables": {
        "onion": 600, "carrot": 650, "tomato": 900, "cucumber": 950, "corn": 1200, "pepper": 1250,
        "broccoli": 1300, "avocado": 1850, "salad": 2100,
    },
    "snacks": {
        "croissant": 300, "bread": 350, "pretzel": 1050, "popcorn": 1150, "fries": 1450, "hot-dog": 1900,
        "sandwich": 2050, "cheese": 2200,
    },
    "mains": {
        "soup": 2000, "taco": 2250, "dumplings": 2300, "burger": 2350, "pizza": 2400, "spaghetti": 2450,
        "chicken": 2550, "fish": 2600, "sushi": 2650, "shrimp": 2700, "steak": 2750, "crab": 2800,
        "lobster": 2850,
    },
    "desserts": {
        "lollipop": 150, "cookie": 550, "doughnut": 1100, "chocolate": 1350, "honey": 1400, "cupcake": 1650,
        "ice-cream": 1700, "waffle": 1950, "pancakes": 2150, "cake": 2500,
    },
}
# fmt: on


class Item(Value, frozen=True):
    id: str
    price: int  # in cents
    course: str
    names: dict[str, str]  # as printed on the card, by language


MENU = tuple(
    Item(item, price, course, {language: names[item][0] for language, names in NAMES.items()})
    for course, prices in _PRICES_BY_COURSE.items()
    for item, price in prices.items()
)
PRICE = {item.id: item.price for item in MENU}
AVERAGE_PRICE = sum(PRICE.values()) // len(MENU)


def dearest_first(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=PRICE.__getitem__, reverse=True))


def total(cards: Iterable[str]) -> int:
    return sum(PRICE[card] for card in cards)
