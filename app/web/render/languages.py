"""Which language a person reads, and its catalogue."""

import gettext
from contextlib import suppress
from functools import cache
from io import BytesIO

from babel.messages import Catalog, mofile, pofile
from starlette.requests import HTTPConnection

from app.paths import LOCALES

LANGUAGES = {"en": "English", "pl": "Polski", "de": "Deutsch", "fr": "Français"}
LANGUAGE_COOKIE = "language"


def language_of(visit: HTTPConnection) -> str:
    """The one chosen with the switch, else the browser's favourite among ours."""
    if (chosen := visit.cookies.get(LANGUAGE_COOKIE, "")) in LANGUAGES:
        return chosen
    best, most = "en", 0.0
    for wish in visit.headers.get("accept-language", "").lower().replace(" ", "").split(",")[:20]:
        tag, _, weight = wish.partition(";q=")
        with suppress(ValueError):
            if (language := tag.partition("-")[0]) in LANGUAGES and float(weight or 1) > most:
                best, most = language, float(weight or 1)
    return best


@cache
def translations(language: str) -> gettext.NullTranslations:
    """All of a language's `.po` files as one, compiled in memory so that there is no build step."""
    merged = Catalog(language, fuzzy=False)
    for path in sorted((LOCALES / language).glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                merged[message.id] = message  # the header too, with the file's own plural rule
    compiled = BytesIO()
    mofile.write_mo(compiled, merged)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
