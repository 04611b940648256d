"""The templates, loaded once for each language."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import segno
from babel.lists import format_list
from babel.numbers import format_decimal
from jinja2 import FileSystemLoader, TemplateNotFound
from markupsafe import Markup, escape

from app.paths import LOCALES, TEMPLATES
from app.tables.lines import REACTIONS
from app.tables.pace import TURN_SECONDS, live_only
from app.web.http import assets
from app.web.render import buttons, dates
from app.web.render.cache import FragmentCache
from app.web.render.environment import new_environment
from app.web.render.languages import LANGUAGES, translations
from app.web.render.regions import draw, whole
from engine import registry
from engine.bots import LEVELS
from engine.game import AnyGame


def folder_of(game: AnyGame) -> str:
    return game.id.replace("-", "_")


class LocalizedTemplates:
    """The templates in one language."""

    def __init__(
        self, language: str, folders: Sequence[Path], fragments: FragmentCache, release: str
    ) -> None:
        self.translations = translations(language)
        self.fragments = fragments
        self.macros = cache(self._macros)
        self.of_game = cache(self._of_game)
        self._jinja = new_environment(FileSystemLoader(folders), fragments)
        self._jinja.filters.update(
            tuple=tuple,
            of_type=lambda events, type: [event for event in events if event.type == type],
            qr=_qr,
            money=lru_cache(4096)(lambda cents: format_decimal(cents / 100, "#,##0.00", locale=language)),
            number=lru_cache(4096)(lambda number: format_decimal(number, locale=language).replace("-", "−")),
            ago=lambda age: dates.ago(age, language),
            date=lambda moment: dates.date(moment, language),
            iso_time=dates.iso_time,
            listed=lambda items: _listed(items, language),
        )
        self._jinja.globals.update(
            _=self._gettext,
            ngettext=self._ngettext,
            pgettext=self._pgettext,
            npgettext=self._npgettext,
            language=language,
            static=assets.static,
            release=release,
            style_sheets=_style_sheets,
            games=registry.games,
            of_game=self.of_game,
            live_only=live_only,
            game_offers=self.game_offers,
            message=buttons.message,
            send=buttons.send,
            play=buttons.play,
            draft=buttons.draft,
            pick=buttons.pick,
            LANGUAGES=LANGUAGES,
            LEVELS=LEVELS,
            REACTIONS=REACTIONS,
            TURN_SECONDS=TURN_SECONDS,
        )

    def render(self, template: str, **values: object) -> str:
        return whole(draw(self._jinja.get_template(template).render, values))

    def game_offers(self, game: AnyGame, template: str, macro: str) -> bool:
        """Whether a game has this optional macro."""
        try:
            return hasattr(self.of_game(game, template), macro)
        except TemplateNotFound:
            return False

    def _gettext(self, message: str, /, **values: object) -> Markup:
        return _filled(self.translations.gettext(message), values)

    def _pgettext(self, context: str, message: str, /, **values: object) -> Markup:
        return _filled(self.translations.pgettext(context, message), values)

    def _ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        return _filled(self.translations.ngettext(singular, plural, count), {"num": count} | values)

    def _npgettext(self, context: str, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        return _filled(self.translations.npgettext(context, singular, plural, count), {"num": count} | values)

    def _macros(self, template: str) -> Any:
        return self._jinja.get_template(f"{template}.html").module

    def _of_game(self, game: AnyGame, template: str) -> Any:
        return self._macros(f"{folder_of(game)}/{template}")


class Templates(dict[str, LocalizedTemplates]):
    """The templates by language, each loaded when it is first wanted."""

    def __init__(self, more: Sequence[Path] = ()) -> None:
        self._folders = [TEMPLATES, *more]
        self.fragments = FragmentCache()
        self._release = _release(self._folders)

    def __missing__(self, language: str) -> LocalizedTemplates:
        loaded = LocalizedTemplates(language, self._folders, self.fragments, self._release)
        return self.setdefault(language, loaded)


def _release(folders: Sequence[Path]) -> str:
    """Changes with anything that an open page was made of, which then reloads."""
    digest = sha256(assets.release().encode())
    for folder in (*folders, LOCALES):
        for path in sorted(path for path in folder.rglob("*") if path.suffix in (".html", ".po")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


def _filled(translation: str, values: dict[str, object]) -> Markup:
    """A translation is our own markup. What goes into it is escaped."""
    for name, value in values.items():
        if type(value) is not Markup:
            values[name] = escape(value)
    return Markup(translation % values)


def _style_sheets() -> list[str]:
    """Every game's, since a table can change its game without a reload."""
    names = ["css/tablee.css", *(f"css/games/{folder_of(game)}.css" for game in registry.games().values())]
    return [assets.static(name) for name in names if assets.exists(name)]


def _listed(items: Iterable[object], language: str) -> Markup:
    return Markup(format_list([str(escape(item)) for item in items], locale=language))


@lru_cache(256)
def _qr(url: str) -> Markup:
    # A fixed mask spares the event loop trying all eight.
    code = segno.make(url, micro=False, mask=2)
    return Markup(code.svg_inline(omitsize=True, border=2, dark="#0c271c", light="#fff"))
