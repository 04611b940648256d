import tracemalloc

import pytest
from jinja2 import DictLoader, TemplateSyntaxError
from markupsafe import Markup

from app.web.render.cache import FragmentCache
from app.web.render.environment import new_environment
from app.web.render.regions import changes, whole
from engine import registry
from tests.support.party import Party
from tests.support.server import Server, eventually

SOURCE = """
{% region cell(number, text) %}<li id="cell-{{ number }}">{{ drawn.append(text) or text }}</li>{% endregion %}
{% region row(title, texts) %}
  <ul id="row" title="{{ title }}">{% for text in texts %}{{ cell(loop.index, text) }}{% endfor %}</ul>
{% endregion %}
{% part passing(number) briefly %}{{ drawn.append(number) }}{% endpart %}
{% part first(values, end="") %}{{ values[0] }}{{ end }}{% endpart %}
{% region nameless() %}<p>no id</p>{% endregion %}
{% part holder() %}{{ cell(1, "a") }}{% endpart %}
{% region outer() %}<div id="outer">{{ holder() }}</div>{% endregion %}
"""
BUDGET = 1_000_000


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def cache():
    return FragmentCache(BUDGET, brief_budget=10_000)


@pytest.fixture
def macros(drawn, cache):
    return new_environment(DictLoader({}), cache).from_string(SOURCE, {"drawn": drawn}).module


def test_equal_arguments_are_drawn_once(macros, drawn):
    assert macros.row("x", ("a", "<")) is macros.row("x", ("a", "<"))
    html = whole(macros.row("y", ("a", "<")))
    assert html == '<ul id="row" title="y"><li id="cell-1">a</li><li id="cell-2">&lt;</li></ul>'
    assert drawn == ["a", "<"]


def test_equal_arguments_of_another_type_are_drawn_anew(macros):
    values = [Markup("<b>"), "<b>", 1, True, 1.0]
    expected = ["<b>", "&lt;b&gt;", "1", "True", "1.0"]
    assert [macros.first((value,)) for value in values] == expected
    assert [macros.first(("",), value) for value in values] == expected
    assert [macros.first(("",), end=value) for value in values] == expected


@pytest.mark.parametrize(("shown", "unshown"), [(1, 1), (5000, 1), (1, 5000)])
def test_the_cache_keeps_to_its_bytes_and_keeps_what_is_in_use(macros, shown, unshown):
    in_use = macros.row("x", ("a",))
    tracemalloc.start()
    try:
        for number in range(3000):
            macros.first((f"{number}" * shown, f"{number}" * unshown))
            assert macros.row("x", ("a",)) is in_use
        assert tracemalloc.get_traced_memory()[0] < 1.2 * BUDGET
    finally:
        tracemalloc.stop()


def test_what_is_remembered_briefly_is_soon_drawn_again_and_pushes_nothing_out(macros, drawn):
    row = macros.row("x", ())
    for number in (0, 0, *range(1, 2000), 0):
        macros.passing(number)
    assert drawn.count(0) == 2 and macros.row("x", ()) is row


def test_a_table_that_is_forgotten_leaves_the_others_their_drawings(macros, cache, drawn):
    for _ in range(2):
        for table in ("kept", "deleted"):
            cache.table = table
            macros.cell(1, table)
        cache.forget("deleted")
    assert drawn == ["kept", "deleted", "deleted"]


def test_nothing_of_a_deleted_table_stays_in_the_cache(sqlite_url):
    with Server(sqlite_url) as server:
        party, cache = Party(server).start(), server.site.templates.fragments
        with party.page(0) as page:
            page.do("say", text="A secret")
        server.http.get("/", headers={"cookie": f"seat={party.tokens[0]}; tables={party.code}"})
        assert cache.size > 0
        server.http.delete(f"/api/tables/{party.code}", headers=party.headers(0))
        eventually(lambda: cache.size == 0)


def test_only_the_smallest_changed_regions_are_sent(macros):
    def sent(title, texts):
        return changes(macros.row("x", ("a", "b")), macros.row(title, texts))

    assert sent("x", ("a", "c")) == '<li hx-swap-oob="outerMorph" id="cell-2">c</li>'
    assert sent("y", ("a", "b")).startswith('<ul hx-swap-oob="outerMorph" id="row"')
    assert sent("x", ("a",)).startswith('<ul hx-swap-oob="outerMorph" id="row"')


def test_templates_are_plain_jinja(cache):
    source = """
    {% part all(d, e=d) %}{{ d.k }} {{ e["no"]|default("-") }} {{ varargs|sum }}{% endpart %}
    {{- all({"k": "<"}, {}, 1, 2) }} {{ all({"k": 1, "no": 2}) }}"""
    assert new_environment(DictLoader({}), cache).from_string(source).render().strip() == "&lt; - 3 1 2 0"


def test_misuse_is_an_error(macros, cache):
    with pytest.raises(ValueError, match="begins with its id"):
        macros.nameless()
    with pytest.raises(ValueError, match="cannot hold a region"):
        macros.outer()
    for signature in ("name", "name(1)", "a.b()"):
        with pytest.raises(TemplateSyntaxError, match="expected name"):
            new_environment(DictLoader({}), cache).from_string(f"{{% part {signature} %}}{{% endpart %}}")


def test_one_more_table_keeps_no_copy_of_its_game_in_the_cache(sqlite_url):
    with Server(sqlite_url) as server:
        fragments = server.site.templates.fragments
        for game in registry.games():
            with Party(server, game).page(0):  # draws what all tables share
                before = fragments.size
            with Party(server, game).page(0) as page:
                assert 0 < fragments.size - before < 2 * len(page.first)
