"""Two kinds of macro that are remembered by their arguments, for any viewer at any table.

`{% region name(arguments) %}` draws a `Region`. `{% part name(arguments) %}` gives plain markup, and holds no
region. Both see nothing but their arguments. With `briefly` after them, a macro whose arguments will hardly
recur is remembered only for a short while.
"""

import re
from collections.abc import Callable
from functools import partial

from jinja2 import Environment, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser

from app.web.render.cache import FragmentCache
from app.web.render.regions import draw_part, draw_region

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_DRAW: dict[str, Callable[..., object]] = {"region": draw_region, "part": draw_part}


class RememberedMacros(Extension):
    tags = set(_DRAW)

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.extend(fragment_cache=None)  # whoever makes the environment sets it

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Indentation is for the reader of a template, and is not sent."""
        return _INDENT.sub("", source)

    def parse(self, parser: Parser) -> list[nodes.Node]:
        """A plain macro, and an assignment that wraps it."""
        tag = next(parser.stream)
        name, parameters, defaults = _signature(parser)
        briefly = parser.stream.skip_if("name:briefly")
        body = parser.parse_statements((f"name:end{tag.value}",), drop_needle=True)
        how: list[nodes.Expr] = [nodes.Const(tag.value), nodes.Const(briefly), nodes.Name(name, "load")]
        return [
            nodes.Macro(name, parameters, defaults, body, lineno=tag.lineno),
            nodes.Assign(nodes.Name(name, "store"), self.call_method("_remember", how), lineno=tag.lineno),
        ]

    def _remember(self, tag: str, briefly: bool, macro: Callable[..., str]) -> Callable[..., object]:
        cache: FragmentCache = self.environment.fragment_cache  # type: ignore[attr-defined]
        return cache.remembering(partial(_DRAW[tag], macro), briefly=briefly)


def _signature(parser: Parser) -> tuple[str, list[nodes.Name], list[nodes.Expr]]:
    """A signature reads like a call, whose keyword arguments are the defaults."""
    call = parser.parse_expression()
    if not isinstance(call, nodes.Call):
        parser.fail("expected name(parameters)")
    names = [node.name for node in (call.node, *call.args) if isinstance(node, nodes.Name)]
    if len(names) <= len(call.args):
        parser.fail("expected name(parameters)")
    name, *parameters = *names, *(keyword.key for keyword in call.kwargs)
    return name, [nodes.Name(each, "param") for each in parameters], [each.value for each in call.kwargs]
