"""Regions: the pieces of a page that are drawn once, remembered, and sent only when they change.

A region is one element, with `id` as its first attribute. Regions nest: the outer one holds only a mark for
each inner one, so it stays the same while they change.
"""

from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup
from msgspec import Struct

from app.web.render.names import as_form

_SWAP = b' hx-swap-oob="outerMorph" id='


class Region(Struct, eq=False, gc=False):
    mark: str  # its id between two NULs, which no user's text can hold
    shell: bytes  # its own markup, with the marks of the regions inside it
    inner: tuple["Region", ...]
    swap: bytes = b""  # kept once it has been sent as a change


class RegionCollector:
    """Makes regions of what macros draw. Drawing never awaits, so one collector serves all pages."""

    def __init__(self) -> None:
        self.placed: list[Region] = []  # the regions put into the macros that are running now

    def draw(self, macro: Callable[..., str], *args: object) -> Region:
        """An outermost region, which needs no mark."""
        self.placed.clear()
        return Region("", macro(*args).encode(), tuple(self.placed))

    def region(self, macro: Callable[..., str], /, *args: object, **kwargs: object) -> Region:
        first = len(self.placed)
        markup = macro(*args, **kwargs)
        inner = tuple(self.placed[first:])
        del self.placed[first:]
        opening = str.split(markup, '"', 2)
        if opening[0][-4:] != " id=" or ">" in opening[0]:
            raise ValueError(f"a region is one element that begins with its id, not {markup[:60]!r}")
        return Region(f"\0{opening[1]}\0", markup.encode().strip(), inner)

    def part(self, macro: Callable[..., str], /, *args: object, **kwargs: object) -> Markup:
        text = str.strip(macro(*args, **kwargs))
        if "\0" in text:
            raise ValueError("a part cannot hold a region")
        return Markup(text)


def whole(region: Region) -> bytes:
    html = region.shell
    for inner in region.inner:
        html = html.replace(inner.mark.encode(), whole(inner) if inner.inner else inner.shell)
    return html


def swap(region: Region) -> bytes:
    """The form that puts a whole region in its place on a page."""
    return as_form(whole(region).replace(b" id=", _SWAP, 1))


def changes(before: Region, after: Region) -> bytes:
    """The swaps of the smallest regions that turn the first into the second."""
    if before.shell != after.shell:
        after.swap = after.swap or swap(after)
        return after.swap
    form = b""
    for old, new in zip(before.inner, after.inner):  # noqa: B905 (equal shells hold equally many)
        if old is not new:
            form += _known_changes(old, new)
    return form


_known_changes = lru_cache(64)(changes)  # the pages of one table share most of theirs
