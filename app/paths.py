"""Where the templates, static files and migrations are: inside the package in a wheel, else beside it."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent

TEMPLATES = _DATA / "templates"
STATIC = _DATA / "static"
MIGRATIONS = _DATA / "migrations"
LOCALES = PACKAGE / "locales"
