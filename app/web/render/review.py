"""A review as its pages show it: one seat's remarks, each with the boards that show what it means."""

from typing import Any, Literal

from app.web.render.frames import Frame, frame_instead
from app.web.render.table_info import Player
from engine.match import Match
from engine.review import Remark
from engine.reviewing import AnyReview
from engine.timeline import Timeline
from engine.values import Action, Seat, Value


class Finding(Value, frozen=True):
    """A turning point or a best move."""

    remark: Remark[Any]
    kind: Literal["turning_point", "praise"]  # the macro of the game's `review.html` that words it
    label: str  # on the chart

    @property
    def other_way(self) -> tuple[Action, ...]:
        """What the player did not do."""
        return self.remark.better if self.kind == "turning_point" else self.remark.worse


def findings_of(review: AnyReview | None, seat: Seat | None) -> list[Finding]:
    """The turning points, in the order in which they came, and then the best move."""
    if review is None or seat is None or not review.seats:
        return []
    own = review.seats[seat]
    in_time = sorted(own.turning_points, key=lambda remark: remark.move)
    findings = [Finding(remark, "turning_point", str(n)) for n, remark in enumerate(in_time, 1)]
    return findings + ([Finding(own.best_move, "praise", "★")] if own.best_move else [])


def frames_of(finding: Finding, timeline: Timeline, players: tuple[Player, ...]) -> dict[str, Frame]:
    """From the player's seat: before the move, after it, and after the other way to play."""
    move, seat = finding.remark.move, finding.remark.seat
    before = timeline.after(move)
    positions = {
        "before": before,
        "played": timeline.after(_end_of_go(timeline, move)),
        "other": _played_on(timeline, before, seat, finding.other_way),
    }
    return {name: frame_instead(timeline, move, match, seat, players) for name, match in positions.items()}


def _end_of_go(timeline: Timeline, move: int) -> int:
    """How many moves were made once this one's player had finished, with any who chose at the same time."""
    turn, moves = timeline.turns[timeline.turn_at(move + 1) - 1], timeline.match.moves
    if timeline.match.game.shared_step(timeline.after(move).state) is not None:
        return turn.end
    others = (later for later in range(move, turn.end) if moves[later].seat != moves[move].seat)
    return next(others, turn.end)


def _played_on(timeline: Timeline, before: Match, seat: Seat, actions: tuple[Action, ...]) -> Match:
    """Where several choose at once, the others choose as they did."""
    match = before
    for action in actions:
        match = match.play(seat, action)
    for move in timeline.match.moves[len(before.moves) + 1 :]:
        if match.step != before.step or move.seat == seat:
            break
        match = match.redo(move)
    return match
