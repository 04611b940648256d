"""Phrases with their right results.

`typed.tsv` and `phrases.tsv` are model-written, the first partly after Unicode CLDR's emoji annotations and
codespell's dictionary. `heard.tsv` is what Whisper (base) wrote down for two synthetic English voices.
"""

from pathlib import Path


def rows(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]
