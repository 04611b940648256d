"""Regions: the pieces of a page that are drawn once, remembered, and sent only when they change.

A region is one element, with `id` as its first attribute. Regions nest: the outer one holds only a mark for
each inner one, so it stays the same while they change.
"""

from collections.abc import Callable
from contextvars import ContextVar
from operator import attrgetter
from sys import getsizeof

from markupsafe import Markup
from msgspec import Struct

_SWAP = ' hx-swap-oob="outerMorph" id='
_SIZE = attrgetter("size")
_OVERHEAD = 200  # bytes of a region beside its markup

# Collects the regions that are printed by the macro that is running now.
_printed: ContextVar[list["Region"]] = ContextVar("printed")


class Region(Struct, eq=False, gc=False):
    mark: str  # its id between two NULs, which no user's text can hold
    shell: str  # its own markup, with the marks of the regions inside it
    inner: tuple["Region", ...]
    size: int  # in bytes, with the inner regions, which it keeps alive

    def __html__(self) -> str:
        """Jinja calls this to print a region."""
        _printed.get().append(self)
        return self.mark

    def __sizeof__(self) -> int:
        return self.size


def draw(macro: Callable[..., str], /, *args: object, **kwargs: object) -> Region:
    """Run a macro, and give its markup with the regions that it printed."""
    inner: list[Region] = []
    outer = _printed.set(inner)
    try:
        shell = str.strip(macro(*args, **kwargs))
    finally:
        _printed.reset(outer)
    return Region("", shell, tuple(inner), sum(map(_SIZE, inner), getsizeof(shell) + _OVERHEAD))


def draw_region(macro: Callable[..., str], /, *args: object, **kwargs: object) -> Region:
    """Like `draw`, for a region that can be printed inside another."""
    region = draw(macro, *args, **kwargs)
    opening = region.shell.split('"', 2)
    if not opening[0].endswith(" id=") or ">" in opening[0]:
        raise ValueError(f"a region is one element that begins with its id, not {region.shell[:60]!r}")
    region.mark = f"\0{opening[1]}\0"
    return region


def draw_part(macro: Callable[..., str], /, *args: object, **kwargs: object) -> Markup:
    part = draw(macro, *args, **kwargs)
    if part.inner:
        raise ValueError("a part cannot hold a region")
    return Markup(part.shell)


def whole(region: Region) -> str:
    html = region.shell
    for inner in region.inner:
        html = html.replace(inner.mark, whole(inner))
    return html


def swap(region: Region) -> str:
    """The markup that has htmx put a whole region in its place on a page."""
    return whole(region).replace(" id=", _SWAP, 1)


def changes(before: Region, after: Region) -> str:
    """The swaps of the smallest regions that turn the first into the second."""
    if before.shell != after.shell:
        return swap(after)
    pairs = zip(before.inner, after.inner, strict=False)
    return "".join([changes(old, new) for old, new in pairs if old is not new])
