import pytest
from jinja2 import Environment

from app.web.render.cache import BRIEFLY, Memory
from app.web.render.compiler import QuickEnvironment
from app.web.render.regions import changes, whole
from app.web.render.tags import RememberedMacros

SOURCE = """
{% region cell(number, text) %}<li id="cell-{{ number }}">{{ drawn.append(text) or text }}</li>{% endregion %}
{% region row(title, texts) %}
  <ul id="row" title="{{ title }}">{% for text in texts %}{{ cell(loop.index, text) }}{% endfor %}</ul>
{% endregion %}
{% part passing(number) briefly %}{{ drawn.append(number) }}{% endpart %}
{% region nameless() %}<p>no id</p>{% endregion %}
{% part holder() %}{{ cell(1, "a") }}{% endpart %}
{% region outer() %}<div id="outer">{{ holder() }}</div>{% endregion %}
"""


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def macros(drawn):
    return (
        QuickEnvironment(Memory(budget=3000), extensions=[RememberedMacros])
        .from_string(SOURCE, {"drawn": drawn})
        .module
    )


def test_equal_arguments_are_drawn_once(macros, drawn):
    assert macros.row("x", ("a", "<")) is macros.row("x", ("a", "<"))
    assert (
        whole(macros.row("y", ("a", "<")))
        == b'<ul id="row" title="y"><li id="cell-1">a</li><li id="cell-2">&lt;</li></ul>'
    )
    assert drawn == ["a", "<"]


def test_over_budget_the_fullest_macro_forgets_and_the_others_do_not(macros, drawn):
    row = macros.row("x", ())
    first = macros.cell(0, "a")
    for number in range(1, 5000):
        macros.cell(number, "a")
    assert macros.row("x", ()) is row
    assert macros.cell(0, "a") is not first and changes(first, macros.cell(0, "a")) == b""


def test_what_is_remembered_briefly_is_soon_drawn_again(macros, drawn):
    for number in (0, 0, *range(1, BRIEFLY + 1), 0):
        macros.passing(number)
    assert drawn.count(0) == 2


def test_only_the_smallest_changed_regions_are_sent(macros):
    def sent(title, texts):
        return changes(macros.row("x", ("a", "b")), macros.row(title, texts))

    assert sent("x", ("a", "c")) == b'<li hx-swap-oob="outerMorph" id="cell-2">c</li>'
    assert sent("y", ("a", "b")).startswith(b'<ul hx-swap-oob="outerMorph" id="row"')
    assert sent("x", ("a",)).startswith(b'<ul hx-swap-oob="outerMorph" id="row"')


def test_the_quick_compiler_means_what_jinja_means():
    source = """
    {% macro pair(a, b="<d>") %}({{ a }}|{{ b }}){% endmacro %}
    {% macro box(a) %}[{{ caller(a) }}]{% endmacro %}
    {{ pair(text, pair(1)) }}{{ pair(b=text, a=none) }}{{ pair(*[text, 2.5]) }}{{ pair(text) ~ text }}
    {% call(inner) box(text) %}{{ inner }}{% endcall %}{{ dict(class=text, **{"x": 1}) }}
    {% block one %}{{ text[0] }}{{ text.nothing is defined }}{% endblock %}{{ self.one() }}{{ none is none }}
    {% for item in [text] if item %}{{ loop.cycle(item, "<") }}{{ pair(item, item|safe) }}{% endfor %}
    """
    quick, plain = (
        jinja.from_string(source).render(text="<'&")
        for jinja in (QuickEnvironment(Memory()), Environment(autoescape=True))
    )
    assert quick == plain
    assert "(&lt;&#39;&amp;|(1|&lt;d&gt;))" in quick


def test_misuse_is_an_error(macros):
    with pytest.raises(ValueError, match="begins with its id"):
        macros.nameless()
    with pytest.raises(ValueError, match="cannot hold a region"):
        macros.outer()
