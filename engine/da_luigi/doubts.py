"""How far games stray from their forecasts, by the number of seats.

Written by `python -m scripts.review.chances fit`. Do not edit.
"""

# fmt: off
from engine.review import Doubt

DOUBTS = {
    2: Doubt(at_the_end=0.433, growth=1.324),
    3: Doubt(at_the_end=0.573, growth=1.001),
    4: Doubt(at_the_end=0.757, growth=0.871),
}
