"""Two kinds of macro that are remembered by their arguments, for any viewer at any table.

`{% region name(arguments) %}` draws a `Region`. `{% part name(arguments) %}` gives plain markup, and holds no
region. Both see nothing but their arguments. With `briefly` after them, a macro whose arguments will hardly
recur is remembered only for the other pages of the same snapshot, and pushes nothing else out.
"""

import re
from collections.abc import Callable
from functools import partial

from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser

from app.web.render.compiler import QuickEnvironment

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


class RememberedMacros(Extension):
    environment: QuickEnvironment
    tags = {"region", "part"}  # noqa: RUF012 (Jinja's own interface)

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _INDENT.sub("", source)

    def parse(self, parser: Parser) -> list[nodes.Node]:
        tag = next(parser.stream)
        macro = nodes.Macro(lineno=tag.lineno)
        macro.name = parser.parse_assign_target(name_only=True).name
        parser.parse_signature(macro)
        briefly = parser.stream.skip_if("name:briefly")
        macro.body = parser.parse_statements((f"name:end{tag.value}",), drop_needle=True)
        how = [nodes.Const(tag.value), nodes.Const(briefly), nodes.Name(macro.name, "load")]
        wrapped = self.call_method("_remember", how)
        return [macro, nodes.Assign(nodes.Name(macro.name, "store"), wrapped, lineno=tag.lineno)]

    def _remember(self, tag: str, briefly: bool, macro: Callable[..., str]) -> Callable[..., object]:
        collector, memory = self.environment.collector, self.environment.memory
        return memory.remembering(partial(getattr(collector, tag), macro), briefly=briefly)
