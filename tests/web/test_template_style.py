"""Templates read like code. They are laid out by hand, since a line break between inline elements shows."""

import pytest
from jinja2 import Environment, nodes

from app.paths import TEMPLATES
from app.web.render.tags import RememberedMacros

COLUMNS = 120
JINJA = Environment(extensions=["jinja2.ext.loopcontrols", RememberedMacros])
NAMES = sorted(path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.html"))


def long_lines(source):
    return [number for number, line in enumerate(source.splitlines(), 1) if len(line) > COLUMNS]


def lines_with_positional_booleans(source):
    # The arguments that our own tags add are on no line.
    return [
        argument.lineno
        for call in JINJA.parse(source).find_all((nodes.Call, nodes.Filter))
        for argument in call.args
        if isinstance(argument, nodes.Const) and isinstance(argument.value, bool) and argument.lineno
    ]


@pytest.mark.parametrize("check", [long_lines, lines_with_positional_booleans])
def test_every_template_keeps_the_style(check):
    faults = [f"{name}:{line}" for name in NAMES for line in check((TEMPLATES / name).read_text("utf-8"))]
    assert NAMES
    assert not faults


def test_a_line_may_fill_the_columns_but_not_pass_them():
    assert long_lines(f"{'é' * COLUMNS}\n{'é' * COLUMNS}!") == [2]


def test_a_positional_boolean_is_found_in_calls_and_filters():
    source = """{% part card(item, lazy=false) briefly %}
      {{ picture(item, true) }}
      {{ picture(item, 1, lazy=true) }}
      {% call prompt(false) %}{% endcall %}
      {{ item|default("", true) }}
    {% endpart %}"""
    assert lines_with_positional_booleans(source) == [2, 4, 5]
