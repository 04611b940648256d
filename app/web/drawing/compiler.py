"""Jinja, compiled to plainer Python. Its general call and escape paths cost more than the drawing itself.

Templates mean the same as ever, within two limits. As in Python, `a.b` is an attribute and `a[b]` an item,
and a missing one is an error outside a test such as `is defined`. No function is passed their context.
"""

from collections.abc import Callable
from keyword import iskeyword
from types import CodeType
from typing import Any

from jinja2 import Environment, nodes
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.runtime import Macro
from markupsafe import Markup

_new_string = str.__new__


class _Generator(CodeGenerator):
    _testing = False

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

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        self.write("environment.shortcut(")
        super().macro_def(macro_ref, frame)
        self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """What is markup already is not copied. All else is escaped, in every template."""
        self.write("(_out if (_out := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(").__class__ is Markup else escape(_out))")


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

    def __init__(self, **options: Any) -> None:
        super().__init__(
            autoescape=True, auto_reload=False, cache_size=-1, bytecode_cache=_COMPILED, **options
        )

    @staticmethod
    def shortcut(macro: Macro) -> Callable[..., Markup]:
        """A call that gives every argument by position needs no sorting out."""
        if macro.catch_kwargs or macro.catch_varargs:
            return macro  # type: ignore[return-value]
        body, arity = macro._func, len(macro.arguments)

        def call_with_block(*args: Any, caller: Any, **kwargs: Any) -> Any:
            if kwargs or len(args) != arity:
                return macro(*args, caller=caller, **kwargs)
            return _new_string(Markup, body(*args, caller))

        def call(*args: Any, **kwargs: Any) -> Any:
            if kwargs or len(args) != arity:
                return macro(*args, **kwargs)
            return _new_string(Markup, body(*args))

        return call_with_block if macro.caller else call
