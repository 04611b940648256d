"""All that a review can name has its words, in every language, and its marks can be told apart."""

from importlib import import_module
from itertools import combinations
from typing import get_args

import pytest

from app.web.render.chart import Chart
from app.web.render.languages import LANGUAGES
from app.web.render.regions import draw, whole
from app.web.render.review import findings_of
from app.web.render.table_info import players_of
from app.web.render.templates import Templates, folder_of
from engine import registry
from engine.arena import play_out, random_play
from engine.match import Setup
from engine.options import settle
from engine.record import Record, Signature
from engine.review import Reason, Remark, Review, SeatReview
from engine.timeline import at_once, replaying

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


@pytest.fixture(scope="module")
def timeline():
    game = registry.games()["da-luigi"]
    match = play_out(
        game, Setup(settle(game.options, {"edition": "full"}), 2, 0, "0"), [random_play(game)] * 2
    )
    return at_once(replaying(game, match.setup, match.moves))


def test_a_stroke_of_luck_says_who_drew_what(timeline):
    players = players_of(Record(timeline.match, (Signature("Zoë", bot=False), Signature("Ola", bot=False))))
    luck = TEMPLATES["en"].of_game(timeline.match.game, "review").luck
    drawn = {"turned_up": "a guest (", "row_refilled": "new cubes for row", "cube_drawn": "a cube ("}
    met = set()
    for index, move in enumerate(timeline.match.moves):
        events = timeline.events_of(index)
        if kinds := drawn.keys() & {event.type for event in events}:
            words = whole(draw(luck, events, move.seat, players, 0))
            assert ("You drew" in words, "Ola" in words) == (move.seat == 0, move.seat == 1)
            assert kinds == {kind for kind in drawn if drawn[kind] in words}
            met |= kinds
    assert met == drawn.keys()


def test_turning_points_are_numbered_in_the_order_of_play():
    remarks = tuple(Remark(move, 0, (), (), 1, Reason("")) for move in (40, 7, 19))
    review = Review((), (), (SeatReview(3, 0, remarks, None, None, None),), None, complete=True)
    assert [(it.label, it.remark.move) for it in findings_of(review, 0)] == [("1", 7), ("2", 19), ("3", 40)]


@pytest.mark.parametrize("chance", [0, 0.5, 1])
@pytest.mark.parametrize(("large", "pixels"), [(True, (240, 136)), (False, (175, 41))])
def test_no_mark_hides_another_even_in_one_turn_at_the_edge_of_the_chart(timeline, chance, large, pixels):
    moves = len(timeline.match.moves)
    chart = Chart(timeline, [(chance, 1 - chance)] * (moves + 1))
    for move in (0, moves // 2, moves - 1):
        marks = chart.marks([move] * 4, large=large)
        assert all(0 <= place <= 100 for mark in marks for place in mark)
        for one, other in combinations(marks, 2):
            assert max(abs(a - b) * side / 100 for a, b, side in zip(one, other, pixels, strict=True)) > 17
