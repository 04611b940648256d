"""Works out the review of a finished game, with a fixed amount of work that is bounded for any record."""

from collections.abc import Generator, Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple, TypeAlias

import msgspec

from engine.chance import Chance
from engine.game import AnyGame
from engine.judging import Verdict, advantage, verdict, whole_turn
from engine.match import Match
from engine.review import Analyser, Decision, Judge, Luck, Remark, Review, SeatReview
from engine.timeline import at_once
from engine.values import Action, Result, Seat

TURNING_POINTS = 3
MOST_MOVES = 500  # of a longer game, only so many moves are looked at, evenly spaced
_LEAST_TURNING_POINT = 1  # points; a smaller loss turns no game
SURE = 4  # times the judge's tolerance; a smaller loss is wrong too often to be shown beside a larger one
_LEAST_AT_STAKE = 0.3
_PRAISE_CHECKED = 3  # so many of a seat's good moves get a second look

AnyReview: TypeAlias = Review[Any, Any]


class _Judged(NamedTuple):
    move: int
    seat: Seat
    view: Any
    verdict: Verdict
    chance: float  # the player's, before the move

    @property
    def at_stake(self) -> float:
        """How much its points matter: fully at even odds, and less in a game that is as good as decided."""
        return max(_LEAST_AT_STAKE, 2 * sqrt(self.chance * (1 - self.chance)))


def reviewing(match: Match) -> Generator[float, None, AnyReview]:
    """Yields its progress, from 0 to 1. The match must be over, and its game must have an analyser."""
    game, analyser = match.game, match.game.analyser
    assert analyser is not None and match.result is not None
    judge, seats = analyser.judge, range(match.setup.seats)
    stride = max(1, ceil(len(match.moves) / MOST_MOVES))
    chances: list[tuple[float, ...]] = []
    judged: list[_Judged] = []
    luck: list[tuple[int, Sequence[float]]] = []
    position = Match.begin(game, match.setup)
    for index, move in enumerate(match.moves):
        looked_at = index % stride == 0
        chances.append(_chances(analyser, position) if looked_at else chances[-1])
        if looked_at and judge and move.seat is not None and move.action is not None:
            view = position.view(move.seat)
            if len(game.legal(view)) > 1:
                found = verdict(judge, view, move.action)
                judged.append(_Judged(index, move.seat, view, found, chances[-1][move.seat]))
            if drawn := judge.luck(position.state, move.seat, move.action, Chance("", "luck", index)):
                luck.append((index, drawn))
        position = position.moved_on(move, position.outcome_of(move))
        yield 0.9 * (index + 1) / len(match.moves)
    chances.append(_shares(match.result))

    reviews = []
    for seat in seats if judge else ():
        assert judge is not None
        own = [each for each in judged if each.seat == seat]
        strokes = [Luck(index, round(points[seat], 2)) for index, points in luck]
        reviews.append(_seat_review(match, judge, own, strokes))
        yield 0.9 + 0.1 * seat / len(seats)
    return Review(
        chances=tuple(chances),
        decisions=tuple(Decision(it.move, it.seat, it.verdict.loss, it.verdict.best) for it in judged),
        seats=tuple(reviews),
        report=analyser.report(match.state, match.events) if analyser.report else None,
        complete=stride == 1,
    )


def review_of(match: Match) -> AnyReview:
    return at_once(reviewing(match))


def decode(game: AnyGame, stored: str) -> AnyReview:
    """A review of this game, from its JSON."""
    assert game.analyser is not None
    generic: Any = Review
    review: AnyReview = msgspec.json.decode(stored, type=generic[game.resolved, game.analyser.report_type])
    return review


def _chances(analyser: Analyser[Any, Any, Any], position: Match) -> tuple[float, ...]:
    return _rounded(analyser.forecast(position.state).chances(analyser.doubts[position.setup.seats]))


def _shares(result: Result) -> tuple[float, ...]:
    return _rounded([(seat in result.winners) / len(result.winners) for seat in range(len(result.scores))])


def _rounded(chances: Sequence[float]) -> tuple[float, ...]:
    """To four places. The favourite takes up the difference, so that they still add up to 1."""
    rounded = [round(chance, 4) for chance in chances]
    favourite = rounded.index(max(rounded))
    rounded[favourite] = round(rounded[favourite] + 1 - sum(rounded), 4)
    return tuple(rounded)


def _seat_review(
    match: Match, judge: Judge[Any, Any, Any], own: list[_Judged], luck: list[Luck]
) -> SeatReview[Any]:
    strokes = sorted((each for each in luck if abs(each.points) > judge.tolerance), key=lambda it: it.points)
    return SeatReview(
        loss=round(sum(each.verdict.loss for each in own), 2),
        luck=round(sum(each.points for each in luck), 2),
        turning_points=_turning_points(match, judge, own),
        best_move=_best_move(match, judge, own),
        luckiest=strokes[-1] if strokes and strokes[-1].points > 0 else None,
        unluckiest=strokes[0] if strokes and strokes[0].points < 0 else None,
    )


def _turning_points(match: Match, judge: Judge[Any, Any, Any], own: list[_Judged]) -> tuple[Remark[Any], ...]:
    mistakes = [it for it in own if it.verdict.loss >= _LEAST_TURNING_POINT]
    mistakes.sort(key=lambda it: -it.verdict.loss * it.at_stake)
    sure = [it for it in mistakes if it.verdict.loss >= SURE * judge.tolerance]
    return tuple(
        _remark(match.game, judge, each, each.verdict.best, _played(match, each), each.verdict.loss)
        for each in sure[:TURNING_POINTS] or mistakes[:1]
    )


def _best_move(match: Match, judge: Judge[Any, Any, Any], own: list[_Judged]) -> Remark[Any] | None:
    """Of the moves that were the best there was, the one that was furthest ahead of the next best."""
    found = [each for each in own if each.verdict.best == _played(match, each)]
    found = [each for each in found if each.verdict.best not in judge.passes]
    checked = [
        (advantage(judge, each.view, each.verdict.best, each.verdict.runner_up), each, each.verdict.runner_up)
        for each in sorted(found, key=lambda each: -each.verdict.margin * each.at_stake)[:_PRAISE_CHECKED]
        if each.verdict.runner_up is not None
    ]
    if not any(points for points, _, _ in checked):
        return None
    points, best, runner_up = max(checked, key=lambda each: each[0] * each[1].at_stake)
    return _remark(match.game, judge, best, best.verdict.best, runner_up, points)


def _played(match: Match, judged: _Judged) -> Action:
    action = match.moves[judged.move].action
    assert action is not None
    return action


def _remark(
    game: AnyGame, judge: Judge[Any, Any, Any], at: _Judged, better: Action, worse: Action, points: float
) -> Remark[Any]:
    """Both turns go on as well as they can, since each later step has a verdict of its own."""
    good, bad = (whole_turn(game, judge, at.view, at.seat, first) for first in (better, worse))
    return Remark(at.move, at.seat, good, bad, points, judge.explain(at.view, good, bad))
