"""What holds for a dish in every language."""

# fmt: off
EMOJI = {
    "milk": "🥛", "tea": "🫖🍵", "juice": "🧃", "cola": "🥤", "lemonade": "🍹",
    "lemon": "🍋", "banana": "🍌", "pear": "🍐", "orange": "🍊", "kiwi": "🥝", "grapes": "🍇",
    "cherries": "🍒", "strawberry": "🍓", "watermelon": "🍉🍈", "coconut": "🥥",
    "onion": "🧅", "carrot": "🥕", "tomato": "🍅", "cucumber": "🥒", "corn": "🌽", "pepper": "🫑",
    "broccoli": "🥦", "avocado": "🥑", "salad": "🥗",
    "croissant": "🥐", "bread": "🍞🥖", "pretzel": "🥨", "popcorn": "🍿", "fries": "🍟", "hot-dog": "🌭",
    "sandwich": "🥪", "cheese": "🧀",
    "soup": "🍲", "taco": "🌮", "dumplings": "🥟", "burger": "🍔", "pizza": "🍕", "spaghetti": "🍝",
    "chicken": "🍗🐔", "fish": "🐟🐠", "sushi": "🍣", "shrimp": "🍤🦐", "steak": "🥩", "crab": "🦀",
    "lobster": "🦞",
    "lollipop": "🍭", "cookie": "🍪", "doughnut": "🍩", "chocolate": "🍫", "honey": "🍯", "cupcake": "🧁",
    "ice-cream": "🍦🍨", "waffle": "🧇", "pancakes": "🥞", "cake": "🎂🍰",
}
# fmt: on

_FRUIT = "lemon banana pear orange kiwi grapes cherries strawberry watermelon coconut"
_SWEET = "chocolate strawberry cherries lemon banana coconut"
_SEAFOOD = "fish shrimp crab lobster"

# The dishes that can describe another's card. Someone may well call the soup "tomato soup", but nobody calls
# the cake "fish cake", so those are two dishes.
FLAVOURS = {
    "milk": "chocolate strawberry banana coconut",
    "tea": "lemon orange honey milk ice-cream",
    "juice": f"{_FRUIT} carrot tomato cucumber",
    "cola": "lemon orange cherries",
    "lemonade": "lemon orange strawberry cherries watermelon",
    "tomato": "cherries",
    "salad": "tomato cucumber carrot corn avocado chicken cheese shrimp crab spaghetti",
    "croissant": "chocolate cheese",
    "bread": "banana corn cheese onion",
    "pretzel": "cheese",
    "fries": "cheese",
    "hot-dog": "cheese",
    "sandwich": f"cheese chicken steak tomato cucumber avocado salad hot-dog {_SEAFOOD}",
    "soup": f"tomato onion carrot cucumber corn pepper broccoli chicken steak cheese spaghetti {_SEAFOOD}",
    "taco": "chicken steak fish shrimp corn",
    "dumplings": "chicken steak shrimp cheese strawberry cherries",
    "burger": "cheese chicken steak fish",
    "pizza": "cheese tomato onion pepper chicken hot-dog",
    "spaghetti": "tomato cheese chicken shrimp",
    "chicken": "lemon",
    "sushi": "fish shrimp avocado cucumber",
    "steak": "pepper",
    "lollipop": "strawberry cherries lemon orange cola",
    "cookie": "chocolate coconut honey lemon",
    "doughnut": "chocolate strawberry",
    "chocolate": "milk",
    "cupcake": f"{_SWEET} carrot",
    "ice-cream": f"{_SWEET} cookie",
    "waffle": "chocolate honey strawberry",
    "pancakes": "chocolate banana strawberry honey",
    "cake": f"{_SWEET} orange pear carrot honey cheese ice-cream",
}
