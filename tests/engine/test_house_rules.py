import msgspec
import pytest

from engine import record, registry
from engine.match import Setup
from engine.options import settle
from engine.values import Onlooker
from tests.engine.test_random_play import random_positions

GAMES = registry.games()


def positions(game, **chosen):
    return list(random_positions(GAMES[game], Setup(settle(GAMES[game].options, chosen), 3, 0, "seed")))


def saved(match):
    return record.to_json(record.Record(match, (record.Signature("Zoë", bot=False),) * 3))


@pytest.mark.parametrize("game", GAMES)
def test_a_house_rule_at_its_default_leaves_no_trace(game):
    defaults = {option.id: option.default for option in GAMES[game].options if option.house_rule}
    last = positions(game, **defaults)[-1]
    assert defaults
    assert not defaults.keys() & saved(last)["options"].keys()
    assert saved(last) == saved(positions(game)[-1])


@pytest.mark.parametrize(
    ("game", "rule"), [("garcon", "garcons"), ("da-luigi", "guests"), ("millesime", "rounds")]
)
def test_a_short_game_is_shorter_and_its_record_opens(game, rule):
    short = positions(game, **{rule: 3})[-1]
    assert len(short.moves) < len(positions(game)[-1].moves)
    assert saved(short)["options"][rule] == 3
    assert record.from_json(msgspec.to_builtins(saved(short))).match == short


def test_open_bills_and_scores_show_to_everyone_all_game_long():
    for match in positions("garcon", bills="open"):
        assert match.view(Onlooker.SPECTATOR).bills == match.state.bills
    for match in positions("da-luigi", scores="open", guests=4):
        shown = match.view(Onlooker.SPECTATOR).restaurants
        assert [each.points for each in shown] == [each.points for each in match.state.restaurants]
