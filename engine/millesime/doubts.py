"""How far games stray from their forecasts, by the number of seats.

Written by `python -m scripts.review.chances fit`. Do not edit.
"""

# fmt: off
from engine.review import Doubt

DOUBTS = {
    2: Doubt(at_the_end=153.353, growth=0.02),
    3: Doubt(at_the_end=268.215, growth=3.522),
    4: Doubt(at_the_end=153.353, growth=133.35),
}
