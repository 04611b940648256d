"""Names for all that an entry can hold, so that two releases can tell what both of them read.

A feature is a command (`add_bot`), a field (`add_bot.level`), one of a field's fixed values
(`add_bot.level=easy`), a setting (`settings.pace=days`), or a game's rules or option (`garcon/1.naming`).
The names are worked out from the types, so there is no list to keep.
"""

from collections.abc import Iterator
from enum import Enum
from operator import attrgetter

import msgspec
from msgspec import Struct, inspect

from app.tables import entries
from app.tables.settings import TableSettings
from app.tables.table import Table
from engine import registry
from engine.game import AnyGame
from engine.options import Choice

_CHOSEN = attrgetter("game", "options", "settings")
_USUAL_SETTINGS = msgspec.to_builtins(TableSettings())


def readable() -> frozenset[str]:
    """All that this release can read."""
    found = {f"entry.format={number}" for number in range(1, entries.FORMAT + 1)}
    found.update(_of_type(inspect.type_info(entries.Entry), "entry"))
    found.update(_of_type(inspect.type_info(TableSettings), "settings"))
    for game in registry.VERSIONS:
        found.add(rules := _rules(game))
        for option in game.options:
            found.add(f"{rules}.{option.id}")
            if isinstance(option, Choice):
                found.update(f"{rules}.{option.id}={choice}" for choice in option.choices)
    return frozenset(found)


def of_entry(entry: entries.Entry) -> Iterator[str]:
    """Free values such as names are given too. Being in nobody's `readable`, they count for nothing."""
    return _of_value(entry, "entry")


def of_table(before: Table | None, after: Table) -> Iterator[str]:
    """Its game, options and settings, if an entry has changed any of them."""
    if before is not None and _CHOSEN(before) == _CHOSEN(after):
        return
    yield (rules := _rules(after.game))
    for id, value in after.options.items():
        yield from (f"{rules}.{id}", f"{rules}.{id}={value}")
    for name, value in msgspec.to_builtins(after.settings).items():
        if value != _USUAL_SETTINGS.get(name):
            yield from (f"settings.{name}", f"settings.{name}={value}")


def rules_of(feature: str) -> str | None:
    """The game's rules that it belongs to, if any."""
    first = feature.partition(".")[0]
    return first if "/" in first else None


def _rules(game: AnyGame) -> str:
    return f"{game.id}/{game.rules}"


def _name(path: str, tag: object) -> str:
    """A command goes by its tag alone."""
    if tag is None:
        return path
    return str(tag) if path == "entry.command" else f"{path}={tag}"


def _of_type(kind: inspect.Type, path: str) -> Iterator[str]:
    match kind:
        case inspect.StructType():
            yield (name := _name(path, kind.tag))
            for field in kind.fields:
                yield f"{name}.{field.encode_name}"
                yield from _of_type(field.type, f"{name}.{field.encode_name}")
        case inspect.LiteralType():
            yield from (f"{path}={value}" for value in kind.values)
        case inspect.EnumType():
            yield from (f"{path}={member.value}" for member in kind.cls)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            for part in parts:
                yield from _of_type(part, path)
        case (
            inspect.CollectionType(item_type=part)
            | inspect.DictType(value_type=part)
            | inspect.Metadata(type=part)
        ):
            yield from _of_type(part, path)


def _of_value(value: object, path: str) -> Iterator[str]:
    match value:
        case Struct():
            yield (name := _name(path, value.__struct_config__.tag))
            written = msgspec.to_builtins(value)
            for field, stored_as in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
                if value.__struct_config__.array_like or stored_as in written:
                    yield f"{name}.{stored_as}"
                    yield from _of_value(getattr(value, field), f"{name}.{stored_as}")
        case dict():
            yield from _of_value(list(value.values()), path)
        case tuple() | list() | frozenset():
            for part in value:
                yield from _of_value(part, path)
        case Enum():
            yield f"{path}={value.value}"
        case str() | int():
            yield f"{path}={value}"
