"""What is in the box besides the menu (G1), and the figures of the rules."""

MIN_SEATS, MAX_SEATS = 2, 5

GARCON = "garcon"  # the card, among the item ids of the deck
GARCONS = 5

MISSES_ALLOWED = 5  # G9
NAMES_AT_ONCE = 5  # G22
