"""What the dishes are called, in model-written lists.

An entry gives the name on the card, then plurals and other names. Spelling that G22 forgives anyway
needs no entry. No name may be within a slip of another dish's, in any language, which is why the menu has
no apple (pommes, Pommes), coffee (café, cake), egg or rice (Ei, Reis, Eis), mushroom (Pilze, pizzę)
or pineapple (ananas, bananas).
"""

from engine.garcon.names import de, en, fr, pl

NAMES: dict[str, dict[str, list[str]]] = {
    language: {item: entry.split(", ") for item, entry in entries.items()}
    for language, entries in {"en": en.NAMES, "pl": pl.NAMES, "de": de.NAMES, "fr": fr.NAMES}.items()
}
