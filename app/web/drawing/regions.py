"""Regions: the pieces of a page that are drawn once, remembered, and sent only when they change.

`{% region name(arguments) %}` is a macro whose output is one element, with `id` as its first attribute.
It sees nothing but its arguments, so equal arguments give the very same region, for any viewer at any
table. Regions nest. `{% part %}` is remembered in the same way but is plain markup, and holds no region.
"""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any

from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup

REMEMBERED = 32_768

_ROOT = re.compile(r'<[\w-]+ id="([\w-]+)"')
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_MARK = "\0"  # stands round an inner region's id; no user's text can hold it
# The regions met by each macro that is being drawn. Drawing never awaits, so one stack serves all.
_met: list[dict[str, "Region"]] = []


class _Shell:
    """A region's own markup, with gaps for the regions inside it."""

    __slots__ = ("gaps", "id", "mark", "opening", "pieces")

    def __init__(self, text: str) -> None:
        text = str.strip(text)
        root = _ROOT.match(text)
        if root is None:
            raise ValueError(f"a region is one element that begins with its id, not {text[:60]!r}")
        self.id, self.mark = _named(root[1])
        self.opening = root.end()
        self.pieces = text.split(_MARK)
        self.gaps = tuple(self.pieces[1::2])


class Region:
    __slots__ = ("_swap", "inner", "shell")

    def __init__(self, shell: _Shell, inner: tuple["Region", ...]) -> None:
        self.shell = shell
        self.inner = inner
        self._swap: bytes | None = None

    def __html__(self) -> str:
        if not self.inner:
            return self.shell.pieces[0]
        pieces = self.shell.pieces.copy()
        pieces[1::2] = [region.__html__() for region in self.inner]
        return "".join(pieces)

    def swap(self) -> bytes:
        """As it is sent. The innermost regions are sent often, so they keep that."""
        if self._swap is not None:
            return self._swap
        html, opening = self.__html__(), self.shell.opening
        swap = f'{html[:opening]} hx-swap-oob="outerMorph"{html[opening:]}'.encode()
        if not self.inner:
            self._swap = swap
        return swap


def add_changes(swaps: list[bytes], before: tuple[Region, ...], after: tuple[Region, ...]) -> None:
    """Add the smallest regions that turn each of `before` into its counterpart."""
    for index, new in enumerate(after):
        old = before[index]
        if new is old:
            continue
        if new.shell is old.shell or new.shell.pieces == old.shell.pieces:
            add_changes(swaps, old.inner, new.inner)
        else:
            swaps.append(new._swap or new.swap())


def draw(macro: Callable[..., str], /, *args: Any, **kwargs: Any) -> Region:
    """Run a plain macro as a region that is not remembered: one whose arguments are new each time."""
    met: dict[str, Region] = {}
    _met.append(met)
    try:
        shell = _shell(macro(*args, **kwargs))
    finally:
        _met.pop()
    return Region(shell, tuple(map(met.__getitem__, shell.gaps)))


def _draw_part(macro: Callable[..., str], /, *args: Hashable, **kwargs: Hashable) -> Markup:
    text = str.strip(macro(*args, **kwargs))
    if _MARK in text:
        raise ValueError("a part cannot hold a region")
    return Markup(text)


@lru_cache(4096)
def _named(id: str) -> tuple[str, Markup]:
    return id, Markup(f"{_MARK}{id}{_MARK}")


_shell = lru_cache(REMEMBERED // 8)(_Shell)
_region = lru_cache(REMEMBERED)(draw)
_part = lru_cache(REMEMBERED)(_draw_part)


def _placing(macro: Callable[..., str]) -> Callable[..., Region | Markup]:
    def place(*args: Hashable, **kwargs: Hashable) -> Region | Markup:
        """Inside another region, leave a mark there. Elsewhere, give the region itself."""
        region = _region(macro, *args, **kwargs)
        if not _met:
            return region
        _met[-1][region.shell.id] = region
        return region.shell.mark

    return place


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
        return _placing(macro) if tag == "region" else partial(_part, macro)
