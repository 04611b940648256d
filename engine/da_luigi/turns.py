"""A turn is a purchase with all that follows from it, or a whole welcome."""

from engine.da_luigi.state import State
from engine.turns import Turns

TURNS: Turns[State] = Turns(complete=lambda before, after, events: after.phase == "turn", shown_again=True)
