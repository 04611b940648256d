"""A table of Da Luigi that starts from a drawn position, and taps that wait for their answer."""

from contextlib import contextmanager
from dataclasses import replace

from engine import registry
from engine.da_luigi import GAME
from tests.engine.da_luigi.positions import table
from tests.support.party import NAMES, Party

_LAST_ANSWER = "(document.getElementById('answer').dataset.id ?? null)"

# Four players. Stall 2-1 leads the first of them through every step that a serve turn can have.
CROWDED = table(
    "60:g75(pizza pasta [dessert]) 40:g78(wine salad pizza) 10:g03(wine)"
    "| store dessert dessert water water water water water water water water | lemons 2 | served g36 g39",
    "50:g67 30:g49 20:g11 | store pasta | lemons 1 | served g02 g04",
    "40:g53 30:g76 20:g13 10:g08 | store salad salad salad dessert dessert dessert | bouquets 1",
    "60:g81 50:g59 10:g15",
    stalls="""
        water                    | -                       | wine
        wine water               | water pizza             | -
        salad water pasta        | -                       | wine pizza water
        dessert water wine salad | pasta pizza wine salad  | salad pasta wine wine
    """,
    pile="g50 g70 g71 g72 g56 g57 g58 g42 g43",
    edition="full",
)


def party_at(server, monkeypatch, state, names=NAMES):
    monkeypatch.setattr(registry, "VERSIONS", [replace(GAME, setup=lambda *_: state)])
    return Party(server, "da-luigi", len(state.restaurants), names=names, edition=state.edition).start()


@contextmanager
def answered(page):
    last = page.evaluate(_LAST_ANSWER)
    yield
    page.wait_for_function(f"last => {_LAST_ANSWER} !== last", arg=last)


def tap(page, *ids):
    for id in ids:
        with answered(page):
            page.click(f"#{id}")
