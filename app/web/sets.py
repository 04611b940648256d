"""What the pages and the JSON interface share about card sets."""

from functools import partial

from fastapi import Request, Response
from markupsafe import Markup

from app.people.devices import device_id
from app.rooms.outage import outage_as_refusal
from app.sets.download import as_csv
from app.sets.library import KeptSet, sets_of
from app.sets.reading import Reading, read
from app.web.render.languages import language_of
from app.web.site import site_of
from engine import registry
from engine.card_sets import Problem


async def read_cards(request: Request, game: str, source: bytes | str, language: str, name: str) -> Reading:
    """With no language, the set is in the caller's."""
    sets, spoken = sets_of(game), language or language_of(request)
    return await site_of(request).sets.in_turn(
        partial(read, sets, source, spoken, name, stated=bool(language))
    )


def problem_words(request: Request, game: str, problem: Problem) -> str:
    macros = site_of(request).templates[language_of(request)].macros("sets/problems")
    return Markup(macros.sentence(registry.games()[game], problem)).striptags()


def maker_id(secret: str) -> str:
    """A set's maker is a device, whether or not it is a person's."""
    return device_id(secret)


async def makers_of(request: Request, secret: str | None) -> list[str]:
    """A person's sets are those of all their devices."""
    people = site_of(request).people
    if device := await people.device_with(secret):
        with outage_as_refusal():
            return [each.id for each in await people.devices.of(device.person)]
    return [maker_id(secret)] if secret else []


def csv_file(request: Request, kept: KeptSet) -> Response:
    cards, language = kept.cards, language_of(request)
    text = as_csv(sets_of(cards.game), cards, language)
    # The editor reads the language off the name.
    name = f"tablee-{cards.game}-cards-{cards.language or language}.csv"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    # Without the byte order mark, Excel takes UTF-8 for its own code page.
    return Response(text.encode("utf-8-sig"), media_type="text/csv; charset=utf-8", headers=headers)
