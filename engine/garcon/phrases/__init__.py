"""Finds the dishes in a phrase (G21, G22).

`words` splits the text. `lexicon` gives each word its meaning, with the help of `compounds`. `homonyms`
settles the words that have two, and `flavours` finds the dishes that only describe another. `matcher` takes
these steps in turn.

All that is for the built-in dishes. `listed` does the same for a plain list of names, in any language,
with `list_words`, `list_slips` and `list_pieces`.
"""

from engine.garcon.phrases.lexicon import MenuNames
from engine.garcon.phrases.listed import ListMatcher
from engine.garcon.phrases.matcher import Matcher, Part

__all__ = ["ListMatcher", "Matcher", "MenuNames", "Part"]
