"""The words that stand around dishes in each language. The lists are model-written."""

from engine.garcon.grammar import de, en, fr, pl

GRAMMARS = {"en": en.GRAMMAR, "pl": pl.GRAMMAR, "de": de.GRAMMAR, "fr": fr.GRAMMAR}
