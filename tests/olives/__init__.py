"""A tiny game that only the tests register. It shows that a new game needs no change to `app/`."""

from pathlib import Path

TEMPLATES = Path(__file__).with_name("templates")
