"""Two kinds of macro that are remembered by their arguments, for any viewer at any table.

`{% region name(arguments) %}` draws a `Region`. `{% part name(arguments) %}` gives plain markup, and holds no
region. Both see nothing but their arguments.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup

from app.web.drawing.regions import Region, placed, region_of

REMEMBERED = 32_768

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def _draw_region(macro: Callable[..., str], /, *args: object, **kwargs: object) -> Region:
    first = len(placed)
    return region_of(macro(*args, **kwargs), first)


def _draw_part(macro: Callable[..., str], /, *args: object, **kwargs: object) -> Markup:
    text = str.strip(macro(*args, **kwargs))
    if "\0" in text:
        raise ValueError("a part cannot hold a region")
    return Markup(text)


_region, _part = lru_cache(REMEMBERED)(_draw_region), lru_cache(REMEMBERED)(_draw_part)


class RememberedMacros(Extension):
    tags = {"region", "part"}  # noqa: RUF012 (Jinja's own interface)

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _INDENT.sub("", source)

    def parse(self, parser: Parser) -> list[nodes.Node]:
        tag = next(parser.stream)
        macro = nodes.Macro(lineno=tag.lineno)
        macro.name = parser.parse_assign_target(name_only=True).name
        parser.parse_signature(macro)
        macro.body = parser.parse_statements((f"name:end{tag.value}",), drop_needle=True)
        remembered = self.call_method("_remember", [nodes.Const(tag.value), nodes.Name(macro.name, "load")])
        return [macro, nodes.Assign(nodes.Name(macro.name, "store"), remembered, lineno=tag.lineno)]

    def _remember(self, tag: str, macro: Callable[..., str]) -> Callable[..., Region | Markup]:
        return partial(_region, macro) if tag == "region" else partial(_part, macro)
