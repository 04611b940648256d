import pytest
from jinja2 import Environment

from app.web.drawing.regions import RegionTags
from tests.support.party import Party

SOURCE = """
{% region cell(number, text) %}<li id="cell-{{ number }}">{{ drawn.append(text) or text }}</li>{% endregion %}
{% region row(title, texts) %}
  <ul id="row" title="{{ title }}">{% for text in texts %}{{ cell(loop.index, text) }}{% endfor %}</ul>
{% endregion %}
{% region nameless() %}<p>no id</p>{% endregion %}
{% part holder() %}{{ cell(1, "a") }}{% endpart %}
{% region outer() %}<div id="outer">{{ holder() }}</div>{% endregion %}
"""


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def macros(drawn):
    return Environment(extensions=[RegionTags], autoescape=True).from_string(SOURCE, {"drawn": drawn}).module


def test_equal_arguments_are_drawn_once(macros, drawn):
    assert macros.row("x", ("a", "<")) is macros.row("x", ("a", "<"))
    assert (
        macros.row("y", ("a", "<")).__html__()
        == '<ul id="row" title="y"><li id="cell-1">a</li><li id="cell-2">&lt;</li></ul>'
    )
    assert drawn == ["a", "<"]


def test_only_the_smallest_changed_regions_are_sent(macros):
    before = macros.row("x", ("a", "b"))
    assert [region.swap() for region in macros.row("x", ("a", "c")).changes(before)] == [
        '<li id="cell-2" hx-swap-oob="outerMorph">c</li>'
    ]
    assert [region.id for region in macros.row("y", ("a", "b")).changes(before)] == ["row"]
    assert [region.id for region in macros.row("x", ("a",)).changes(before)] == ["row"]


def test_misuse_is_an_error(macros):
    with pytest.raises(ValueError, match="begins with its id"):
        macros.nameless()
    with pytest.raises(ValueError, match="cannot hold a region"):
        macros.outer()


def test_a_move_sends_a_page_its_changes_and_not_its_frame(server, game):
    party = Party(server, game).start()
    with party.page(1) as page:
        party.send(0, party.get(0)["legal"][0])
        update = page.sync()
    assert 'id="sheets"' in page.first and 'id="sheets"' not in update
    assert 0 < len(update) < len(page.first)
