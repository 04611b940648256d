"""How far games stray from their forecasts, by the number of seats.

Written by `python -m scripts.review.chances fit`. Do not edit.
"""

# fmt: off
from engine.review import Doubt

DOUBTS = {
    2: Doubt(at_the_end=0.02, growth=308.447),
    3: Doubt(at_the_end=21.673, growth=87.68),
    4: Doubt(at_the_end=21.673, growth=76.243),
}
