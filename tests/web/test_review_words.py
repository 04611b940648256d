"""Every move and every reason that a review can name has its words, in every language."""

from importlib import import_module
from typing import get_args

import pytest

from app.web.render.languages import LANGUAGES
from app.web.render.regions import draw, whole
from app.web.render.table_info import players_of
from app.web.render.templates import Templates, folder_of
from engine import registry
from engine.arena import play_out, random_play
from engine.match import Setup
from engine.options import settle
from engine.record import Record, Signature
from engine.review import Reason, Remark

TEMPLATES = Templates()


@pytest.mark.parametrize(("name", "options"), [("da-luigi", {"edition": "full"}), ("millesime", {})])
def test_each_kind_of_move_and_each_reason_makes_a_sentence_of_its_own(name, options):
    game, examples = registry.games()[name], {}
    for seed in range(100):
        match = play_out(game, Setup(settle(game.options, options), 2, 0, str(seed)), [random_play(game)] * 2)
        record = Record(match, (Signature("<Zoë>", bot=False), Signature("Ola", bot=False)))
        for before, move in zip(record.positions(), match.moves, strict=False):
            examples[type(move.action)] = (move, before.view(move.seat))
        if len(examples) == len(get_args(game.resolved)):
            break
    reasons = import_module(f"engine.{folder_of(game)}.review.reasons").REASONS
    cases = [(*example, reasons[0]) for example in examples.values()]
    cases += [(*cases[0][:2], reason) for reason in reasons[1:]]
    assert len(examples) == len(get_args(game.resolved))

    for language in LANGUAGES:
        words, sentences = TEMPLATES[language].of_game(game, "review"), []
        for move, view, reason in cases:
            remark = Remark(0, move.seat, (move.action,), (move.action,), 11.6, Reason(reason, 3))
            for macro, you in (
                (words.turning_point, move.seat),
                (words.turning_point, None),
                (words.praise, None),
            ):
                sentences.append(whole(draw(macro, remark, view, players_of(record), you)))
        assert len(set(sentences)) == len(sentences)
        assert all("12" in sentence and "<Zoë>" not in sentence for sentence in sentences)
