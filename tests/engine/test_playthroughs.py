from engine import registry
from tests.engine.playthroughs import RENEW, path_of, replayed, written_out


def test_a_game_goes_as_its_playthrough_says(game):
    rules = registry.games()[game]
    assert path_of(rules).exists(), f"write it with `{RENEW}`"
    text = path_of(rules).read_text("utf-8")
    match = replayed(rules, text)
    assert written_out(match).splitlines() == text.splitlines(), f"if that is meant, run `{RENEW}`"
    assert match.result is not None
