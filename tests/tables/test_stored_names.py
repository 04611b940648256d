"""Renaming a class or a field in Python must not change what is stored."""

import json
from typing import get_args

import msgspec

from app.tables.entries import Entry
from app.tables.settings import TableSettings
from tests.released import FOLDER

RELEASED = json.loads((FOLDER / "0001.fields.json").read_text("utf-8"))
COMMANDS = {kind.__struct_config__.tag: kind for kind in get_args(Entry.__annotations__["command"])}


def test_released_commands_keep_their_tags_and_fields_and_gain_only_optional_ones():
    for tag, released in RELEASED["commands"].items():
        required = {field.encode_name: field.required for field in msgspec.structs.fields(COMMANDS[tag])}
        assert set(released) <= required.keys(), tag
        assert not [name for name in required if required[name] and name not in released], tag


def test_released_settings_keep_their_names():
    assert set(RELEASED["settings"]) <= msgspec.to_builtins(TableSettings()).keys()


def test_no_tag_comes_from_a_class_name():
    assert not [tag for tag, kind in COMMANDS.items() if tag == kind.__name__]
