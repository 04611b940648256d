"""Jinja, compiled to plainer Python. Its general call and escape paths cost more than the drawing itself.

Templates mean the same as ever, within the limits of Python. `a.b` is an attribute and `a[b]` an item, and a
missing one is an error outside a test such as `is defined`. A macro is a function: it takes just the
arguments that it names, and no function is passed the context. This reaches into Jinja, which is why
`pyproject.toml` holds that to one minor version.
"""

from keyword import iskeyword
from types import CodeType
from typing import Any

from jinja2 import Environment, nodes, runtime
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame, MacroRef, find_undeclared
from jinja2.idtracking import VAR_LOAD_UNDEFINED
from markupsafe import escape

from app.web.render.cache import FragmentCache
from app.web.render.regions import RegionCollector

# What compiled code calls by name, so that a macro's argument must not hide it.
_RESERVED = {*runtime.exported, "concat", "context", "environment", "macro", "resolve", "undefined"}

_PREAMBLE = """
from builtins import type as _type
from app.web.render.compiler import _as_markup, _new_text
from app.web.render.regions import Region as _Region
_placed = environment.collector.placed
"""

_new_text = str.__new__


def _as_markup(value: object) -> str:
    return str(value) if type(value) is int or value == "" else escape(value)


class _Generator(CodeGenerator):
    _testing = False

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for line in _PREAMBLE.strip().splitlines():
            self.writeline(line)
        super().visit_Template(node, frame)

    def macro_body(self, node: nodes.Macro | nodes.CallBlock, frame: Frame) -> tuple[Frame, MacroRef]:
        """A function with the macro's own signature, rather than a `Macro` that sorts its arguments out."""
        names = [argument.name for argument in node.args]
        if taken := _RESERVED.intersection(names):
            self.fail(f"an argument cannot be called {taken.pop()!r}", node.lineno)
        inner = frame.inner()
        inner.require_output_check = False
        inner.symbols.analyze_node(node)

        self.writeline("def macro(", node)
        for place, name in enumerate(names, len(node.defaults) - len(names)):
            self.write(name)
            if place >= 0:
                self.write("=")
                self.visit(node.defaults[place], frame)
            self.write(", ")
        if find_undeclared(node.body, ("caller",)):
            inner.symbols.declare_parameter("caller")
            names.append("caller")
            self.write("*, caller")
        self.write("):")

        self.indent()
        for name in names:
            self.writeline(f"{inner.symbols.ref(name)} = {name}")
        self.buffer(inner)
        self.enter_frame(inner)
        self.blockvisit(node.body, inner)
        self.writeline(f"return _new_text(Markup, concat({inner.buffer}))")
        self.outdent()
        return inner, MacroRef(node)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        self.write("macro")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """`f(x)`, rather than `context.call(f, x)`."""
        if node.dyn_kwargs or any(iskeyword(keyword.key) for keyword in node.kwargs):
            return super().visit_Call(node, frame, forward_caller=forward_caller)
        self.visit(node.node, frame)
        self.write("(")
        starred = [("*", node.dyn_args)] if node.dyn_args else []
        named = [(f"{keyword.key}=", keyword.value) for keyword in node.kwargs]
        for prefix, argument in [*(("", argument) for argument in node.args), *starred, *named]:
            self.write(prefix)
            self.visit(argument, frame)
            self.write(", ")
        return self.write("caller=caller)" if forward_caller else ")")

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        """A name that is set on every path to here needs no check."""
        ref = frame.symbols.ref(node.name)
        if (
            node.ctx == "load"
            and not self._testing
            and frame.symbols.find_load(ref) == (VAR_LOAD_UNDEFINED, None)
        ):
            self.write(ref)
        else:
            super().visit_Name(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        block = isinstance(node.node, nodes.Name) and node.node.name == "self"
        if self._testing or block or iskeyword(node.attr):
            super().visit_Getattr(node, frame)
        else:
            self.visit(node.node, frame)
            self.write(f".{node.attr}")

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if self._testing:
            super().visit_Getitem(node, frame)
        else:
            self.visit(node.node, frame)
            self.write("[")
            self.visit(node.arg, frame)
            self.write("]")

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        if node.name == "none":
            self.write("(")
            self.visit(node.node, frame)
            self.write(" is None)")
        else:
            was, self._testing = self._testing, True
            super().visit_Test(node, frame)
            self._testing = was

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Markup is not copied, and a region leaves its mark. All else is escaped, in every template."""
        self.write("(_out if _type(_out := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(") is Markup else ")
        self.write("_placed.append(_out) or _out.mark if _type(_out) is _Region else _as_markup(_out))")


class _Compiled(BytecodeCache):
    """A template is compiled once, not once for each language."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


class QuickEnvironment(Environment):
    code_generator_class = _Generator

    def __init__(self, memory: FragmentCache, **options: Any) -> None:
        self.collector, self.memory = RegionCollector(), memory
        super().__init__(
            autoescape=True, auto_reload=False, cache_size=-1, bytecode_cache=_COMPILED, **options
        )
