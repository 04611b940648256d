"""A page kept up to date from its socket's messages, as htmx would, without a browser."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder, tostring

_EMPTY = {"br", "hr", "img", "input", "link", "meta"}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, {name: value or "" for name, value in attributes})
        if tag in _EMPTY:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        if tag not in _EMPTY:
            self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data.strip())


def _parse(html) -> Element:
    parser = _Parser()
    parser.feed(f"<all>{html}</all>")
    return parser.tree.close()


class Mirror:
    def __init__(self, html):
        self._page = _parse(html)

    def apply(self, update):
        for new in _parse(update):
            if new.tag == "hx-partial":
                target = self.find(new.get("hx-target").removeprefix("#"))
                again = {line.get("data-line") for line in new} - {None}  # reactions that have added up
                kept = (line for line in target if line.get("data-line") not in again)
                target[:] = [*(kept if new.get("hx-swap") == "beforeend" else ()), *new]
            else:
                del new.attrib["hx-swap-oob"]
                target = self.find(new.get("id"))
                target.tag, target.attrib, target.text, target[:] = new.tag, new.attrib, new.text, list(new)

    def html(self, id):
        return tostring(self.find(id), "unicode")

    def last_lines(self, count):
        return [tostring(line, "unicode") for line in self.find("log")[-count:]]

    def find(self, id):
        [element] = [element for element in self._page.iter() if element.get("id") == id]
        return element
