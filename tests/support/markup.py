"""Reading a page without a browser."""

import re
from html import unescape


def text_of(html):
    """Its words, with those that stand for pictures."""
    labelled = re.sub(r'<\w+ [^>]*role="img" aria-label="([^"]*)"[^>]*>', r" \1 ", html)
    without_badges = re.sub(r'<span class="badge[^>]*>[^<]*', "", labelled)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", without_badges)).split())


def element(html, id):
    """The markup of the first element with this id."""
    opening = re.search(rf'<(\w+) id="{id}"', html)
    assert opening, f"no #{id}"
    depth = 0
    for tag in re.compile(rf"<(/?){opening[1]}\b[^>]*>").finditer(html, opening.start()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return html[opening.start() : tag.end()]
    raise AssertionError(f"#{id} is not closed")


def link(html, id):
    return unescape(re.search(r'href="([^"]*)"', element(html, id))[1])
