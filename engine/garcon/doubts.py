"""How far games stray from their forecasts, by the number of seats.

Written by `python -m scripts.review.chances fit`. Do not edit.
"""

# fmt: off
from engine.review import Doubt

DOUBTS = {
    2: Doubt(at_the_end=4.051, growth=0.285),
    3: Doubt(at_the_end=2.316, growth=0.142),
    4: Doubt(at_the_end=0.757, growth=0.433),
    5: Doubt(at_the_end=0.433, growth=0.248),
}
