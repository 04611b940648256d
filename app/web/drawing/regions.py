"""Regions: the pieces of a page that are drawn once, remembered, and sent only when they change.

`{% region name(arguments) %}` is a macro whose output is one element, with `id` as its first attribute.
It sees nothing but its arguments, so equal arguments give the very same region, for any viewer at any
table. Regions nest. `{% part %}` is remembered in the same way but is plain markup, and holds no region.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any

from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup

REMEMBERED = 16_384

_ROOT = re.compile(r'<[\w-]+ id="([\w-]+)"')
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_MARK = "\0"  # stands round an inner region's id; no user's text can hold it
# The regions met by each macro that is being drawn. Drawing never awaits, so one stack serves all.
_met: list[dict[str, "Region"]] = []


class Region:
    __slots__ = ("_opening", "id", "inner", "mark", "shell")

    def __init__(self, shell: str, met: dict[str, "Region"]) -> None:
        root = _ROOT.match(shell)
        if root is None:
            raise ValueError(f"a region is one element that begins with its id, not {shell[:60]!r}")
        self.id = root[1]
        self.mark = Markup(f"{_MARK}{self.id}{_MARK}")
        self.shell = shell
        self.inner = tuple(met[id] for id in shell.split(_MARK)[1::2]) if met else ()
        self._opening = root.end()

    def __html__(self) -> str:
        if not self.inner:
            return self.shell
        pieces = self.shell.split(_MARK)
        pieces[1::2] = [region.__html__() for region in self.inner]
        return "".join(pieces)

    def swap(self) -> str:
        html = self.__html__()
        return f'{html[: self._opening]} hx-swap-oob="outerMorph"{html[self._opening :]}'

    def changes(self, before: "Region") -> Iterator["Region"]:
        """The smallest regions that turn `before` into this one."""
        if self.shell != before.shell:
            yield self
            return
        for mine, theirs in zip(self.inner, before.inner, strict=True):
            if mine is not theirs:
                yield from mine.changes(theirs)


def draw(macro: Callable[..., str], /, *args: Any, **kwargs: Any) -> Region:
    """Run a plain macro as a region that is not remembered: one whose arguments are new each time."""
    _met.append({})
    try:
        return Region(str.strip(macro(*args, **kwargs)), _met[-1])
    finally:
        _met.pop()


def _draw_part(macro: Callable[..., str], /, *args: Hashable, **kwargs: Hashable) -> Markup:
    markup = Markup(macro(*args, **kwargs).strip())
    if _MARK in markup:
        raise ValueError("a part cannot hold a region")
    return markup


_region = lru_cache(REMEMBERED, typed=True)(draw)
_part = lru_cache(REMEMBERED, typed=True)(_draw_part)


def _place(macro: Callable[..., str], /, *args: Hashable, **kwargs: Hashable) -> Region | Markup:
    """Inside another region, leave a mark there. Elsewhere, give the region itself."""
    region = _region(macro, *args, **kwargs)
    if not _met:
        return region
    _met[-1][region.id] = region
    return region.mark


class RegionTags(Extension):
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
        return partial(_place if tag == "region" else _part, macro)
