"""The menus that come with the game (G2, G27). On neither are two prices the same."""

from msgspec.structs import replace

from engine.card_sets import STANDARD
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
# From one coin up to twenty.
_FOR_CHILDREN = (
    "lollipop", "milk", "carrot", "banana", "bread", "pear", "cookie", "tomato", "strawberry", "grapes",
    "cheese", "chocolate", "ice-cream", "watermelon", "fries", "fish", "spaghetti", "burger", "pizza", "cake",
)
# fmt: on


class Item(Value, frozen=True, omit_defaults=True):
    id: str
    price: int  # in cents
    course: str
    names: dict[str, str]  # as printed on the card, by language
    # The built-in dishes have neither: their pictures are files, and their other names are in `names/`.
    picture: str = ""  # an emoji
    also: tuple[str, ...] = ()


MENU = tuple(
    Item(item, price, course, {language: names[item][0] for language, names in NAMES.items()})
    for course, prices in _PRICES_BY_COURSE.items()
    for item, price in prices.items()
)
ITEMS = {item.id: item for item in MENU}  # a match must ask its own `Menu`, which may be another
CHILDRENS_MENU = tuple(
    replace(item, price=100 * (_FOR_CHILDREN.index(id) + 1))
    for id, item in ITEMS.items()
    if id in _FOR_CHILDREN
)

CHILDREN = "children"
BUILT_IN = {STANDARD: MENU, CHILDREN: CHILDRENS_MENU}

FEWEST_DISHES, MOST_DISHES = 12, 120  # in a set
IDS_IN_A_SET = tuple(f"d{number}" for number in range(1, MOST_DISHES + 1))
