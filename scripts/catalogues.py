"""Bring the translation catalogues up to date: `python -m scripts.catalogues [DOMAIN ...]`.

Each game has a domain, named like its folder. Everything else is in `tablee`. English needs no catalogue.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from app.paths import LOCALES, PACKAGE, TEMPLATES
from app.web.render.languages import LANGUAGES
from app.web.render.templates import folder_of
from engine import registry

GAMES = [folder_of(game) for game in registry.games().values()]
DOMAINS = ["tablee", *GAMES]
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_JINJA = {"extensions": "jinja2.ext.loopcontrols,app.web.render.tags.RememberedMacros", "silent": "false"}


def sources(domain: str) -> Iterator[Path]:
    if domain in GAMES:
        yield from sorted((TEMPLATES / domain).rglob("*.html"))
    else:
        shared = (
            path for path in TEMPLATES.rglob("*.html") if path.relative_to(TEMPLATES).parts[0] not in GAMES
        )
        yield from sorted([*shared, *(PACKAGE / "web").rglob("*.py")])


def wanted(domain: str) -> Catalog:
    catalogue = Catalog()
    for path in sources(domain):
        method, options = ("python", {}) if path.suffix == ".py" else ("jinja2.ext:babel_extract", _JINJA)
        for _, message, _, context in extract_from_file(method, path, options=options):
            catalogue.add(message, context=context)
    return catalogue


def path_of(language: str, domain: str) -> Path:
    return LOCALES / language / f"{domain}.po"


def stored(language: str, domain: str) -> Catalog:
    if not path_of(language, domain).exists():
        return Catalog(language)
    with path_of(language, domain).open("rb") as file:
        return pofile.read_po(file, language)


def update(domain: str) -> None:
    template = wanted(domain)
    for language in TRANSLATED:
        catalogue = stored(language, domain)
        catalogue.update(template, no_fuzzy_matching=True)
        path = path_of(language, domain)
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            file.write(_header(catalogue).encode())
            pofile.write_po(file, catalogue, width=0, omit_header=True, ignore_obsolete=True)
        texts = [message.string for message in catalogue if message.id]
        missing = sum(not (text and all(text)) for text in texts)
        print(f"{path.relative_to(LOCALES)}: {len(catalogue)} messages, {missing} to translate")


def _header(catalogue: Catalog) -> str:
    """Without the dates and names that would change with every run."""
    return (
        '# Model-written translations. Corrections are welcome.\nmsgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or DOMAINS:
        update(name)
