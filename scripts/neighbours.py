"""Finds the ordinary words that Garçon! would take for a slip in a dish's name, and writes them down.

    uv run --with wordfreq==3.1.1 python -m scripts.neighbours [--check]

Only this script needs wordfreq. It takes about half a minute.
"""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from engine.garcon.names import MENU_NAMES, neighbours
from engine.garcon.phrases.lexicon import Lexicon

# Once in ten million words (2 on the Zipf scale). Below that, the lists are largely misspellings.
LEAST_FREQUENCY = 1e-7

_MODULE = '''"""Ordinary words that are one slip from a dish's name, and so never count as that dish (G22).

Written by `scripts/neighbours.py`: do not edit it.

The words are a selection from the English, Polish, German and French lists of wordfreq {version}, by Robyn
Speer (https://doi.org/10.5281/zenodo.7199437). Those draw on Wikipedia, OpenSubtitles, Google Books Ngrams,
the Leeds Internet Corpus, ParaCrawl, and the freely available SUBTLEX lists of Marc Brysbaert and others.

Like wordfreq's data, and unlike the rest of Tablée, this file is under the licence CC BY-SA 4.0:
https://creativecommons.org/licenses/by-sa/4.0/
"""

NEIGHBOURS = """
{words}
"""
'''


def ordinary_words() -> Iterator[str]:
    wordfreq = import_module("wordfreq")
    for language in MENU_NAMES.names:
        for word, frequency in wordfreq.get_frequency_dict(language, "large").items():
            if frequency >= LEAST_FREQUENCY and word.isalpha():
                yield word


def module_text() -> str:
    lexicon = Lexicon(replace(MENU_NAMES, ordinary_words=()))
    words = sorted(filter(lexicon.is_guessed, set(ordinary_words())))
    return _MODULE.format(version=version("wordfreq"), words=textwrap.fill(" ".join(words), 110))


def main() -> None:
    parser = argparse.ArgumentParser(description="Write Garçon!'s list of ordinary words.")
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if the list is outdated"
    )
    check, path, text = parser.parse_args().check, Path(neighbours.__file__), module_text()
    if not check:
        path.write_text(text, "utf-8")
    elif path.read_text("utf-8") != text:
        sys.exit(f"{path} is outdated.")


if __name__ == "__main__":
    main()
